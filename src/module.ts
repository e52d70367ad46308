import "./engine.js";
