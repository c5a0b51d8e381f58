import type { JSX } from 'preact';
import { Icon, type NodeView, type Tone, useCommand } from '../kit/index.ts';
import type { Block } from './inspect.ts';
import { cpuOf, type Play } from './play.ts';
import type { Words } from './strings.ts';

/** A pod's height, with the newcomer's as 1. Only the order of priorities matters, so they are drawn as even steps. */
function heightOf({ priority }: Block, { blocks, newcomer }: Play): number {
  const line = newcomer?.priority ?? Math.max(...blocks.map((block) => block.priority));
  if (priority >= line) return priority > line ? 1.05 : 1;
  const steps = [...new Set(blocks.map((block) => block.priority))].filter((each) => each < line).reverse();
  return 0.46 + (0.22 * steps.indexOf(priority)) / Math.max(1, steps.length - 1);
}

interface Props {
  play: Play;
  words: Words;
  onPick(key: string): void;
}

function Tower({ block, play, words, onPick }: Props & { block: Block }): JSX.Element {
  const { key, name, priority, cpu, isGuarded } = block;
  const isPicked = play.picks.includes(block);
  const isVictim = play.victims.includes(block);
  const height = heightOf(block, play);
  const tone: Tone = isVictim ? 'red' : height >= 1 ? 'neutral' : 'blue';
  const fate = isGuarded ? words.evictedAnyway : words.evicted;
  const note = isVictim ? fate : isGuarded ? words.budget : '';
  return (
    <button
      class="preemption-pod"
      style={{ '--cpu': cpu, '--height': height }}
      data-pod={name}
      data-tone={tone}
      data-victim={isVictim || undefined}
      aria-pressed={isPicked}
      aria-label={words.block(name, priority, cpu, note)}
      {...useCommand({ onClick: () => onPick(key), disabled: play.isCreated })}
    >
      <b>{name}</b>
      <span>{priority}</span>
      <span class="preemption-note" data-tone={isGuarded && !isVictim ? 'amber' : undefined}>
        {isGuarded && <Icon name="ban" />} {note}
      </span>
      {isPicked && <span class="preemption-pick">{words.picked}</span>}
    </button>
  );
}

/** A node's pods, as wide as their requests and as tall as their priorities. The newcomer lands behind its victims. */
export function Skyline({ node, ...props }: Props & { node: NodeView }): JSX.Element {
  const { play, words } = props;
  const { newcomer, victims, picks } = play;
  const here = (blocks: readonly Block[]): Block[] => blocks.filter((block) => block.node === node.name);
  const blocks = here(play.blocks);
  const total = node.allocatable.cpu / 1000;
  const firstVictim = blocks.findIndex((block) => victims.includes(block));
  const landsAt = cpuOf(firstVictim < 0 ? blocks : blocks.slice(0, firstVictim));
  const freed = cpuOf(here(picks));
  return (
    <div class="kit-node" data-node={node.name}>
      <div class="kit-node-head">
        <Icon name="node" />
        <span class="kit-node-name">{node.name}</span>
        <span class="kit-caption">
          {freed > 0 && !play.isCreated ? words.freed(freed) : words.free(total - node.requested.cpu / 1000, total)}
        </span>
      </div>
      <div class="preemption-skyline" style={{ '--total': total || 1 }}>
        {newcomer?.node === node.name && (
          <div
            class="preemption-pod preemption-landed"
            style={{ '--cpu': newcomer.cpu, '--height': 1, '--at': landsAt }}
            data-pod={newcomer.name}
            data-tone="accent"
          >
            <b>{newcomer.name}</b>
            <span>{newcomer.priority}</span>
          </div>
        )}
        {blocks.map((block) => (
          <Tower key={block.key} block={block} {...props} />
        ))}
      </div>
      <div class="preemption-ruler" aria-hidden="true">
        {blocks.map(({ key, cpu }) => (
          <span key={key} style={{ width: `${(100 * cpu) / (total || 1)}%` }}>
            {words.cpus(cpu)}
          </span>
        ))}
      </div>
    </div>
  );
}
