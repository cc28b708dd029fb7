export const keys = { space: 'Space', enter: 'Enter', backspace: 'Backspace', any: 'any key' };

/** The hint line, and words that every scene uses. */
export const hints = {
  move: 'move',
  select: 'select',
  change: 'change',
  confirm: 'confirm',
  accept: 'OK',
  cancel: 'cancel',
  back: 'back',
  menu: 'menu',
  help: 'help',
  scroll: 'scroll',
  page: 'page',
  more: 'more',
  on: 'on',
  off: 'off',
  enterNotJ: 'Press Enter to accept, or type on',
  letGo: 'Stop tapping for a moment to go on.',
  working: 'Working it out...',
  inputMethod:
    'Your input method is on. Switch it to English, or use the arrows, Enter, Space and the digits.',
  keyboardLayout: (letter: string) =>
    `Your keyboard typed "${letter}". Switch it to a Latin layout, or use the arrows, Enter, Space and the digits.`,
  tooLong: (most: number) => `That was not added: a line holds ${most} characters at most.`,
  tooSmall: (wide: string, tall: string, has: string) =>
    `The window is too small.\nIt needs ${wide} or ${tall}, and is ${has}.\nYour game is waiting.`,
};

export const menu = {
  tagline: 'Roll, fly, and make your own maps',
  continue: 'Continue',
  race: 'Flight chess',
  snake: 'Snake',
  together: 'Play together',
  records: 'Records',
  settings: 'Settings',
  help: 'Help',
  quit: 'Quit',
  codeMissing: 'Part of the game is missing, perhaps after an update. Quit and start it again.',
};

export const settings = {
  language: { label: 'Language / 语言', detail: 'Boards that have a translation follow it too.' },
  pace: { label: 'Pace', detail: '' },
  autoRoll: {
    label: 'Roll for me',
    detail:
      'The dice roll by themselves, and the game stops only when there is something to decide.',
  },
  odds: {
    label: 'Win chances',
    detail: "Shows each player's chance of winning during a board game.",
  },
  theme: {
    label: 'Colours',
    detail: 'Automatic is dark or light, as your screen is.',
  },
  glyphs: {
    label: 'Symbols',
    detail:
      'If the board looks torn, your terminal draws symbols two columns wide: try wide, or ASCII.',
  },
  pictures: {
    label: 'Pictures',
    detail:
      "Boards are real pictures in a terminal with Sixel or kitty's graphics, and otherwise plain cells.",
  },
  pictureModes: { auto: 'where possible', off: 'off' },
  mouse: { label: 'Mouse', detail: 'Turn it off to select and copy text as usual.' },
  sample: 'How it looks',
  paces: { manual: 'manual', normal: 'normal', fast: 'fast', instant: 'instant' },
  paceDetails: {
    manual: "Every roll and every move waits for a key, the computer's too.",
    normal: 'Pieces walk, and computers play by themselves.',
    fast: 'As normal, three times as fast.',
    instant: 'No animation.',
  },
  themes: { auto: 'automatic', dark: 'dark', light: 'light', colorblind: 'colour-blind safe' },
  glyphModes: { auto: 'automatic', narrow: 'narrow', wide: 'wide', ascii: 'ASCII only' },
};

export const help = {
  title: 'Help',
  keys: 'Keys',
  inputMethod:
    'The arrows, Enter, Space and the digits always work, also with a Chinese input method on.',
  menusTitle: 'Menus',
  digits: 'pick an item by its number',
  anywhere: 'the rules and keys of the screen you are on',
  raceTitle: 'Flight chess',
  race: 'Each board has its own tiles and rules. Games save themselves: leave whenever you like.',
  snakeTitle: 'Snake',
  snake: 'Quick turns queue up, so a fast U-turn is safe.',
  mapsTitle: 'Your own maps',
  maps: 'Pick "New board" in a list of boards, or press E on one to edit a copy. To add a board from a friend, drag its file onto the list. Boards are JSON files: save one in any editor and its preview follows.',
};

export const picker = {
  play: 'play',
  actions: 'actions',
  edit: 'edit',
  copy: 'copy',
  new: 'new',
  analyze: 'analyse',
  editItem: 'Edit',
  editCopyItem: 'Edit a copy',
  copyItem: 'Copy',
  analyzeItem: 'Analyse',
  newBoard: 'New board',
  fromStarter: 'The starter board',
  fromBlank: 'A blank track',
  newDetail: 'Your boards are kept in this folder:',
  idPrompt: 'Name your board. Its file is named after it.',
  copyPrompt: 'You will edit a copy. Give it a name of its own; its file is named after it.',
  created: (path: string) => `Created ${path}`,
  renameItem: 'Rename',
  renamePrompt: 'Its new name, for its file too. Past results keep the old one.',
  renamed: (path: string) => `Renamed to ${path}`,
  exportItem: 'Export',
  exportPrompt: 'A file or a folder for the copy. That one file is the whole board.',
  exported: (path: string) => `Exported to ${path}`,
  delete: 'delete',
  deleteItem: 'Delete',
  deleteTitle: (id: string) => `Delete ${id}?`,
  deleteWarning: (path: string) => `This cannot be undone. Saved games and results stay.\n${path}`,
  keepBoard: 'Keep it',
  deleteForGood: 'Delete the file',
  deleted: (path: string) => `Deleted ${path}`,
  author: (name: string) => `By ${name}`,
  mendFirst: (path: string) => `This board cannot be played until it is mended: ${path}`,
  raceFacts: (min: number, max: number, cells: number, pieces: number) =>
    `${min === max ? min : `${min}-${max}`} ${max === 1 ? 'player' : 'players'}, ${cells} cells${pieces > 1 ? `, ${pieces} pieces each` : ''}`,
  snakeFacts: (width: number, height: number, speed: string) =>
    `${width}×${height} cells, speed: ${speed}`,
};
