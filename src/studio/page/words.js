// Everything that the page says, in English and in Korean.

const english = {
  studio: "studio",
  otherLanguage: "한국어",
  startOver: "Start over",
  confirmStartOver: "Delete every drawing, upload and setting of this project?",
  saved: "Saved",
  saving: "Saving…",
  unsaved: "Not saved yet: kept in this browser until the studio can save it",
  unreachable: "The studio is not running. Start it again with: fewfont studio",
  close: "Close",
  cancel: "Cancel",

  draw: "Draw a few characters",
  script: "Script",
  pad: "Drawing pad",
  padKeys: "Arrows move · Space lowers and lifts the pen · Enter goes on",
  character: "Character to draw",
  suggestions: "Most useful characters",
  capHeight: "capitals",
  xHeight: "small letters",
  baseline: "baseline",
  descender: "descenders",
  undo: "Undo",
  clear: "Clear",
  pen: "Pen",
  next: "Next",

  samples: "Your samples",
  noSamples: "None yet",
  sampleCount: "{}; pick one to correct it",
  dropHere: "Drop pictures, SVGs, a font, or a photo of your writing",
  chooseFiles: "Choose files",
  reading: "Reading…",
  tooLarge: "One upload can hold {} files and {} MiB.",
  template: "Rather use paper? Print a template:",
  whatItSays: "What does it say?",
  typeWhatItSays: "Type the characters in each picture, in reading order.",
  found: "What was found on the page, numbered",
  read: "Read",
  sample: "Sample",
  label: "This is the character",
  relabel: "Change label",
  relabelHint: "If another sample has that label, the two swap.",
  remove: "Remove",
  redraw: "Redraw",

  try: "Try your own text",
  drawFirst: "Draw a character, and this text is set in your font.",
  updating: "Updating…",
  missing: "Cannot be made: {}",
  weight: "Weight",
  width: "Width",
  slant: "Slant",
  spacing: "Spacing",

  glyphs: "Check the glyphs",
  glyphsHint: "Least certain first. Pick one to swap or redraw it.",
  certainty: "{}, {}% certain",
  find: "Find characters",
  surveying: "Glyphs drawn so far",
  earlier: "Previous page",
  later: "Next page",
  glyphTitle: "Choose a glyph for {}",
  alternative: "Alternative {}",
  alternativesHint: "Or redraw it: that makes it a sample, which improves the rest.",

  make: "Make the font",
  sets: "Character sets",
  setsHint: "With no set ticked, your samples' script decides.",
  ascii: "ASCII",
  "latin-core": "Latin",
  greek: "Greek",
  cyrillic: "Cyrillic",
  "hangul-2350": "Common Hangul",
  hangul: "All Hangul",
  gb2312: "Simplified Chinese",
  name: "Name",
  designer: "Designer",
  copyright: "Copyright notice",
  format: "Format",
  ttf: "TTF, to install",
  otf: "OTF, to install",
  woff2: "WOFF2, for the web",
  ufoz: "UFO, for a font editor",
  download: "Download",
  licence:
    "Glyphs drawn from open fonts may be shared only with the whole font under the SIL Open Font License:",
  extending:
    "The download is your font with the missing characters added, and the sliders change only those. Changing its own glyphs makes a new font instead, without its hints and features.",
  making: "Making your font",
  drawn: "{} of {} glyphs",
  writing: "Spacing and writing the font…",
};

/** @typedef {keyof typeof english} Phrase */

/** @type {Record<Phrase, string>} */
const korean = {
  studio: "스튜디오",
  otherLanguage: "English",
  startOver: "새로 시작",
  confirmStartOver: "이 프로젝트의 글자, 올린 파일, 설정을 모두 지울까요?",
  saved: "저장됨",
  saving: "저장 중…",
  unsaved: "아직 저장되지 않았습니다. 저장될 때까지 브라우저에 보관합니다",
  unreachable: "스튜디오가 꺼져 있습니다. fewfont studio 명령으로 다시 켜 주세요.",
  close: "닫기",
  cancel: "취소",

  draw: "몇 글자만 써 보세요",
  script: "문자",
  pad: "글자 쓰는 칸",
  padKeys: "방향키: 이동 · Space: 펜 내리기/들기 · Enter: 다음",
  character: "쓸 글자",
  suggestions: "추천 글자",
  capHeight: "대문자",
  xHeight: "소문자",
  baseline: "기준선",
  descender: "내림선",
  undo: "되돌리기",
  clear: "지우기",
  pen: "펜",
  next: "다음",

  samples: "내 견본",
  noSamples: "아직 없습니다",
  sampleCount: "{}자 · 눌러서 고칠 수 있습니다",
  dropHere: "그림, SVG, 글꼴, 손글씨 사진을 여기에 놓으세요",
  chooseFiles: "파일 선택",
  reading: "읽는 중…",
  tooLarge: "한 번에 파일 {}개, {} MiB까지 올릴 수 있습니다.",
  template: "종이에 쓰려면 양식을 인쇄하세요:",
  whatItSays: "어떤 글자가 적혀 있나요?",
  typeWhatItSays: "그림마다 적힌 글자를 읽는 순서대로 입력해 주세요.",
  found: "찾은 글자에 번호를 붙인 그림",
  read: "읽기",
  sample: "견본",
  label: "이 견본의 글자",
  relabel: "글자 바꾸기",
  relabelHint: "그 글자의 견본이 이미 있으면 둘을 맞바꿉니다.",
  remove: "삭제",
  redraw: "다시 쓰기",

  try: "내 문장으로 미리 보기",
  drawFirst: "한 글자를 쓰면 이 문장이 내 글꼴로 바뀝니다.",
  updating: "바꾸는 중…",
  missing: "만들 수 없는 글자: {}",
  weight: "굵기",
  width: "너비",
  slant: "기울기",
  spacing: "자간",

  glyphs: "글자 살펴보기",
  glyphsHint: "불확실한 글자부터 보여 줍니다. 눌러서 바꾸거나 다시 쓰세요.",
  certainty: "{}, 확신도 {}%",
  find: "글자 찾기",
  surveying: "지금까지 만든 글자",
  earlier: "이전 쪽",
  later: "다음 쪽",
  glyphTitle: "‘{}’의 모양 고르기",
  alternative: "후보 {}",
  alternativesHint: "직접 다시 쓰면 견본이 되어 다른 글자도 좋아집니다.",

  make: "글꼴 만들기",
  sets: "문자 집합",
  setsHint: "고르지 않으면 견본의 문자에 맞춥니다.",
  ascii: "ASCII",
  "latin-core": "라틴 문자",
  greek: "그리스 문자",
  cyrillic: "키릴 문자",
  "hangul-2350": "자주 쓰는 한글",
  hangul: "한글 전체",
  gb2312: "중국어 간체",
  name: "이름",
  designer: "디자이너",
  copyright: "저작권 표시",
  format: "형식",
  ttf: "TTF (설치용)",
  otf: "OTF (설치용)",
  woff2: "WOFF2 (웹용)",
  ufoz: "UFO (글꼴 편집기용)",
  download: "내려받기",
  licence:
    "공개 글꼴을 바탕으로 그린 글자는 글꼴 전체에 SIL 오픈 폰트 라이선스를 적용해야만 배포할 수 있습니다:",
  extending:
    "올린 글꼴에 없는 글자만 더해서 내려받습니다. 슬라이더는 더한 글자에만 적용됩니다. 원래 글자를 고치면 힌팅과 OpenType 기능이 없는 새 글꼴이 됩니다.",
  making: "글꼴을 만들고 있습니다",
  drawn: "{} / {}자",
  writing: "간격을 맞추고 파일을 만드는 중…",
};

const languageKey = "fewfont-language";
const isKorean = (localStorage.getItem(languageKey) ?? navigator.language).startsWith("ko");
export const language = isKorean ? "ko" : "en";

/**
 * @param {Phrase} phrase
 * @param {...(string | number)} values one for each {}
 */
export function say(phrase, ...values) {
  const words = (isKorean ? korean : english)[phrase];
  return words.replaceAll("{}", () => (values.shift() ?? "").toLocaleString(language));
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(/** @type {Phrase} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(/** @type {Phrase} */ (element.getAttribute("data-label")));
  }
}

export function switchLanguage() {
  localStorage.setItem(languageKey, isKorean ? "en" : "ko");
  location.reload();
}
