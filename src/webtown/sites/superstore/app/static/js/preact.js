// Preact and htm. Under the name `html`, Prettier would rewrap templates, and htm drops the space
// wherever a line breaks.

export {
  html as view,
  createContext,
  render,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "../vendor/standalone.module.js";
