// follows English f6cfcf7867b5
import type { Words } from './strings.ts';

export const ja: Words = {
  unknownField:
    'その位置に、そのフィールドはありません。つづりが違うか、インデントのせいで別の親の下に入っています。どこに入ったかは、メッセージ内のパスでわかります。',
  notAString:
    'YAMLはtrue、yes、on、5を真偽値や数値として読みます。このフィールドは文字列なので、値を引用符で囲んでください。',
  notAList: 'このフィールドはリストです。各項目はハイフンで始めます。',
  podIsFixed:
    'Podのspecの大部分は、作成後に変更できません。kubectl replace --force -f FILE で作り直すか、Podを所有するDeploymentを変更してください。',
  immutable: 'このフィールドは、作成後に変更できません。オブジェクトを削除して、作り直してください。',
  selectorMismatch: 'spec.selectorのラベルは、すべてspec.template.metadata.labelsにも必要です。',
  unsupportedValue: '値は、列挙されたもののどれかにします。大文字と小文字も合わせてください。',
  overwrite: 'そのキーにはすでに値があります。置き換えるには --overwrite を付けてください。',
  alreadyExists: 'createとrunは新規作成しかできません。applyで変更するか、先に削除してください。',
  noNamespace: 'Namespaceは、何かを入れる前に作っておく必要があります：kubectl create namespace NAME',
  notFound:
    '名前とNamespaceを確認してください。-n がないと、kubectlは1つのNamespaceしか探しません。kubectl get KIND -A ならすべてを探します。',
  quota:
    'NamespaceのResourceQuotaの残りが足りないため、何も作成されませんでした。kubectl describe quota で確認してください。',
  quotaNeedsRequests: 'CPUやメモリのクォータがあると、該当するリクエストやリミットを指定していないPodは拒否されます。',
  noPriorityClass:
    'PodはPendingになったのではなく、拒否されました。先にPriorityClassが必要です。kubectl get pc で確認してください。',
  drain:
    'ノードはcordonされましたが、何も退避されていません。drainを止めたPodの種類ごとに、必要なフラグがメッセージに示されています。',
  budget: 'PodDisruptionBudgetが、今はこれ以上の退避を許可していません。kubectl get pdb で確認してください。',
};
