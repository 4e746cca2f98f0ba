// The parts of CodeMirror that web/bot/widget.js uses. build.js bundles them.

import { StyleModule } from "style-mod";

export {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
export { javascriptLanguage } from "@codemirror/lang-javascript";
export { pythonLanguage } from "@codemirror/lang-python";
export { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
export { countColumn, EditorState, RangeSet, StateEffect, StateEffectType, StateField } from "@codemirror/state";
export {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
export { StyleModule };

// CodeMirror would put its styles in a <style> element, which the pages' content policy forbids. build.js writes them
// to a file instead.
StyleModule.mount = () => {};
