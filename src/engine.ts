export { InputError } from "./input.js";
