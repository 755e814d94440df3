export { GuidedScreen } from "./GuidedScreen.tsx";
export { NewScreen } from "./NewScreen.tsx";
export { PaperScreen } from "./PaperScreen.tsx";
