// The engine's GLSL. The module is open so that the engine can read it.
open module org.noisebake.shaders {}
