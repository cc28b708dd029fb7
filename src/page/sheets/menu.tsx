import type { Tool } from '../../view/page/actions';
import { useTool } from '../racing/tools';
import { Button } from '../widgets/button';
import { useHere } from '../widgets/here';
import { Row } from '../widgets/items';

export function SoundSwitch() {
  const { visit, words, sounds } = useHere();
  const toggle = (): void => {
    sounds.toggle();
    visit.onChange();
  };
  return (
    <Button class="row" role="switch" aria-checked={sounds.isOn} onPress={toggle}>
      <span class="label">{words.sounds}</span>
      <i class="switch" />
    </Button>
  );
}

/** What the page adds to the menu of a game. */
export function GameRows() {
  const { visit, view, words } = useHere();
  const use = useTool();
  const tools = view.moment?.tools ?? [];
  const labelOf = (tool: Tool): string =>
    tool === 'odds' && view.odds ? words.hideOdds : words.tools[tool];
  const press = async (tool: Tool): Promise<unknown> =>
    (await use(tool)) && tool !== 'concede' && visit.back();
  const opening = (name: 'help' | 'log') => (
    <Row
      item={{ label: words[name], action: { type: 'open', sheet: { name } } }}
      onPress={() => visit.open({ name })}
    />
  );
  return (
    <>
      {opening('help')}
      {view.race && opening('log')}
      <SoundSwitch />
      {/* Each keeps its place while the game goes on behind the menu. */}
      {view.race && !view.end && !view.replay && (
        <div class="tools">
          {toolsOf(tools, tools.includes('handOver') || tools.includes('takeBack')).map((tool) => (
            <Button key={tool} isOff={!tools.includes(tool)} onPress={() => press(tool)}>
              {labelOf(tool)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function toolsOf(usable: readonly Tool[], isSeated: boolean): Tool[] {
  if (!isSeated) return ['odds'];
  const handing = usable.includes('takeBack') ? 'takeBack' : 'handOver';
  return ['undo', 'redo', 'odds', handing, ...usable.filter((tool) => tool === 'concede')];
}
