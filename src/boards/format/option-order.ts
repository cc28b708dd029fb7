const OF_OTHERS =
  /\b(?:all|none|both|neither|any) (?:of )?(?:the )?(?:above|below|these|those|them)\b|^(?:both|neither|all|none)\.?$|^(?:以上|上述|全?[都均][是不对正]|全[部选对]|[两二三]者)|\b[a-f](?: ?[,，、&和与及或] ?| and | or )[a-f]\b/i;
/** Any such letter will do, but for the article: a shuffle would do more harm than a kept order. */
const OF_PLACES =
  /\b(?!A (?!and |or |is )[A-Za-z])[A-F]{1,4}\b|\b(?:first|second|third|last) (?:two|three|option|choice|answer)|[前后][两二三][项个者]|第.项/;

/** Whether an option or an explanation counts on the options' order. */
export const refersToOthers = (text = ''): boolean => OF_OTHERS.test(text) || OF_PLACES.test(text);
