// The fields of kubescheduler.config.k8s.io/v1, in the notation of apiserver/schema/.
const POINTS =
  'bind filter multiPoint permit postBind postFilter preBind preEnqueue preFilter preScore queueSort reserve score';

export const CONFIG_STRUCTS: Readonly<Record<string, string>> = {
  KubeSchedulerConfiguration:
    'apiVersion clientConnection:ClientConnectionConfiguration delayCacheUntilActive:bool enableContentionProfiling:bool enableProfiling:bool extenders:[]Extender kind leaderElection:LeaderElectionConfiguration parallelism*:int32 percentageOfNodesToScore*:int32 podInitialBackoffSeconds*:int64 podMaxBackoffSeconds*:int64 profiles:[]KubeSchedulerProfile',
  ClientConnectionConfiguration: 'acceptContentTypes burst:int32 contentType kubeconfig qps:float32',
  LeaderElectionConfiguration:
    'leaderElect*:bool leaseDuration renewDeadline resourceLock resourceName resourceNamespace retryPeriod',
  Extender:
    'bindVerb enableHTTPS:bool filterVerb httpTimeout ignorable:bool managedResources:[]ExtenderManagedResource nodeCacheCapable:bool preemptVerb prioritizeVerb tlsConfig:ExtenderTLSConfig urlPrefix weight:int64',
  ExtenderManagedResource: 'ignoredByScheduler:bool name',
  ExtenderTLSConfig: 'caData caFile certData certFile insecure:bool keyData keyFile serverName',
  KubeSchedulerProfile: 'percentageOfNodesToScore*:int32 pluginConfig:[]PluginConfig plugins:Plugins schedulerName*',
  Plugins: POINTS.replace(/\w+/g, '$&:PluginSet'),
  PluginSet: 'disabled:[]Plugin enabled:[]Plugin',
  Plugin: 'name! weight:int32',
  PluginConfig: 'args:RawExtension name!',
  DefaultPreemptionArgs: 'apiVersion kind minCandidateNodesAbsolute*:int32 minCandidateNodesPercentage*:int32',
  DynamicResourcesArgs: 'apiVersion filterTimeout kind',
  InterPodAffinityArgs: 'apiVersion hardPodAffinityWeight*:int32 ignorePreferredTermsOfExistingPods:bool kind',
  NodeAffinityArgs: 'addedAffinity:NodeAffinity apiVersion kind',
  NodeResourcesBalancedAllocationArgs: 'apiVersion kind resources:[]ResourceSpec',
  NodeResourcesFitArgs:
    'apiVersion ignoredResourceGroups:[]string ignoredResources:[]string kind scoringStrategy:ScoringStrategy',
  PodTopologySpreadArgs:
    'apiVersion defaultConstraints:[]TopologySpreadConstraint defaultingType:PodTopologySpreadConstraintsDefaulting kind',
  VolumeBindingArgs: 'apiVersion bindTimeoutSeconds:int64 kind shape:[]UtilizationShapePoint',
  ScoringStrategy:
    'requestedToCapacityRatio:RequestedToCapacityRatioParam resources:[]ResourceSpec type:ScoringStrategyType',
  RequestedToCapacityRatioParam: 'shape:[]UtilizationShapePoint',
  ResourceSpec: 'name! weight:int64',
  UtilizationShapePoint: 'score!:int32 utilization!:int32',
};
