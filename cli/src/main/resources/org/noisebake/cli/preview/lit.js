// The material, lit, on a plane or on a sphere.
import * as three from "./three.module.min.js";
import { byId, clamp, onceAFrame, onDrag, onNavigate } from "./dom.js";
import { colourMap, displacementMap, normalsFromHeight, reliefOf, studio } from "./maps.js";

/** As in a glTF file from `--material`. */
const DEFAULT_ROUGHNESS = 0.8;
const PLANE_WIDTH = 2;
const SPHERE_RADIUS = 0.8;
const SETTLE_MILLIS = 600;
const START = { plane: { yaw: 0, pitch: 50, distance: 3.75 }, sphere: { yaw: 0, pitch: 15, distance: 3.5 } };

/** A unit vector, from degrees clockwise of straight ahead and degrees above the ground. */
const direction = (bearing, elevation) =>
  new three.Vector3().setFromSphericalCoords(1, three.MathUtils.degToRad(90 - elevation), three.MathUtils.degToRad(180 - bearing));

export class LitView {
  #canvas = byId("lit");
  #renderer;
  #scene = new three.Scene();
  #camera = new three.PerspectiveCamera(32, 1, 0.02, 50);
  #sun = new three.DirectionalLight(0xffffff, 3.4);
  #mesh = new three.Mesh(undefined, new three.MeshStandardMaterial());
  #views = structuredClone(START);
  #onCpu;
  #sharpening;
  #shape = "plane";
  #globe = false;
  #images = {};
  #reliefWasSet = false;

  /** By what they were made from, the mesh's geometry and textures. */
  #made = new Map();

  /** On a CPU, a picture that is changing is drawn at half the size, and sharp once it has settled. */
  #draw = onceAFrame(() => {
    clearTimeout(this.#sharpening);
    this.#paint(this.#onCpu ? 0.5 : devicePixelRatio);
    if (this.#onCpu) this.#sharpening = setTimeout(() => this.#paint(devicePixelRatio), SETTLE_MILLIS);
  });

  /** Throws if the browser has no WebGL. */
  constructor() {
    const canvas = this.#canvas;
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
    const driver = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    // Without a GPU the browser draws on the cores that noisebake renders with, so it must draw less.
    this.#onCpu = /swiftshader|llvmpipe|software/i.test(driver);
    this.#renderer = new three.WebGLRenderer({ canvas, alpha: true, antialias: !this.#onCpu, preserveDrawingBuffer: true });
    this.#renderer.toneMapping = three.NeutralToneMapping;
    this.#scene.environment = studio();
    this.#scene.add(this.#sun, this.#mesh);

    const steer = (dx, dy, light) => (light ? this.#nudgeSun(dx / 50, dy / 50) : this.#turn(dx, dy));
    onDrag(canvas, (dx, dy, event) => steer(0.3 * dx, 0.3 * dy, event.shiftKey || event.buttons === 2));
    canvas.oncontextmenu = (event) => event.preventDefault();
    onNavigate(canvas, {
      arrow: (dx, dy, light) => steer(5 * dx, 5 * dy, light),
      zoom: (factor) => this.#turn(0, 0, factor),
      0: () => {
        this.#views = structuredClone(START);
        this.#draw();
      },
    });
    onDrag(byId("sky"), (dx, dy, { clientX, clientY }) => {
      const { left, top, width } = byId("sky").getBoundingClientRect();
      this.#placeSun((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1);
    });
    byId("lit-panel").oninput = ({ target }) => {
      this.#reliefWasSet ||= target.id === "relief";
      this.#draw();
    };
    new ResizeObserver(this.#draw).observe(canvas);
  }

  /** Shows images by their role. Those of a `globe` are equirectangular, and wrap a sphere once. */
  show(shape, images, globe) {
    if (!this.#reliefWasSet && images.height && images.normal && images.height !== this.#images.height) {
      byId("relief").value = reliefOf(images.height, images.normal);
    }
    [this.#shape, this.#images, this.#globe] = [shape, images, globe && shape === "sphere"];
    this.#draw();
  }

  #turn(dx, dy, zoom = 1) {
    const view = this.#views[this.#shape];
    view.yaw += dx;
    view.pitch = clamp(view.pitch + dy, this.#shape === "plane" ? 4 : -89, 89);
    view.distance = clamp(view.distance / zoom, this.#shape === "plane" ? 0.3 : 1.05, 10);
    this.#draw();
  }

  /** Where the sun is on the disc of the sky, seen from above, with the zenith at 0, 0. */
  #sunOnSky() {
    const [bearing, out] = [three.MathUtils.degToRad(byId("bearing").value), 1 - byId("elevation").value / 90];
    return [out * Math.sin(bearing), -out * Math.cos(bearing)];
  }

  #placeSun(x, y) {
    byId("bearing").value = three.MathUtils.radToDeg(Math.atan2(x, -y));
    byId("elevation").value = 90 * (1 - Math.hypot(x, y));
    this.#draw();
  }

  #nudgeSun(dx, dy) {
    const [x, y] = this.#sunOnSky();
    this.#placeSun(x + dx, y + dy);
  }

  /** What `make` gives, kept under `slot` for as long as `sources` stay the same. */
  #keep(slot, sources, make) {
    const old = this.#made.get(slot);
    if (old && sources.every((source, i) => source === old.sources[i])) return old.made;
    old?.made?.dispose();
    const made = sources[0] ? make() : null;
    this.#made.set(slot, { sources, made });
    return made;
  }

  #dress() {
    const { albedo, normal, height, ao, roughness, metallic, emission } = this.#images;
    const any = Object.values(this.#images).find(Boolean);
    if (!any) return;
    const aspect = any.width / any.height;
    const repeat = this.#globe ? 1 : Number(byId("repeat").value);
    const relief = Number(byId("relief").value);
    const isPlane = this.#shape === "plane";
    const across = isPlane || this.#globe ? repeat : 2 * repeat;
    const down = isPlane || this.#globe ? repeat : repeat * aspect;
    const planeWidth = PLANE_WIDTH * Math.min(1, aspect);
    const segments = height ? (this.#onCpu ? 160 : 768) : isPlane ? 1 : 96;
    this.#mesh.geometry = this.#keep("geometry", [this.#shape, segments, aspect], () =>
      isPlane
        ? new three.PlaneGeometry(planeWidth, planeWidth / aspect, segments, segments).rotateX(-Math.PI / 2)
        : new three.SphereGeometry(SPHERE_RADIUS, 1.5 * segments, 0.75 * segments).rotateY(-Math.PI / 2),
    );
    const map = (slot, image, isColour) => this.#keep(slot, [image], () => colourMap(image, isColour));
    const aoMap = map("ao", ao);
    const maps = {
      map: map("albedo", albedo, true),
      emissiveMap: map("emission", emission, true),
      aoMap,
      roughnessMap: roughness === ao ? aoMap : map("roughness", roughness),
      metalnessMap: metallic === ao ? aoMap : map("metallic", metallic),
      normalMap: normal ? map("normal", normal) : this.#keep("slopes", [height, relief], () => normalsFromHeight(height, relief)),
      displacementMap: this.#keep("height", [height, across], () => displacementMap(height, segments / across)),
    };
    const { material } = this.#mesh;
    const transparent = Boolean(albedo?.hasAlpha);
    material.needsUpdate = transparent !== material.transparent || Object.keys(maps).some((slot) => !maps[slot] !== !material[slot]);
    Object.assign(material, maps, {
      transparent,
      roughness: roughness ? 1 : DEFAULT_ROUGHNESS,
      metalness: metallic ? 1 : 0,
      displacementScale: (relief * (isPlane ? planeWidth : 2 * Math.PI * SPHERE_RADIUS)) / across,
    });
    material.color.setScalar(albedo ? 1 : 0.5);
    material.emissive.setScalar(emission ? 1 : 0);
    material.normalScale.y = normal && !normal.greenUp ? -1 : 1;
    for (const texture of Object.values(maps).filter(Boolean)) {
      texture.repeat.set(across, down);
      texture.anisotropy = this.#onCpu ? 1 : 8;
      // Were a lone tile to wrap, its far edge would lift its near one.
      if (texture === maps.displacementMap && isPlane && repeat === 1) texture.repeat.setScalar(1 - 1 / texture.image.width);
      texture.offset.setScalar(texture.repeat.x < 1 ? 0.5 / texture.image.width : 0);
    }
    byId("repeat").disabled = this.#globe;
    byId("relief").disabled = !height;
    byId("repeat-number").textContent = `${repeat}×`;
    byId("relief-number").textContent = height ? `${relief} widths` : "no height";
  }

  #paint(pixelRatio) {
    if (this.#canvas.hidden) return;
    this.#dress();
    const { clientWidth, clientHeight } = this.#canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(1, Math.round(side * pixelRatio)));
    if (width !== this.#canvas.width || height !== this.#canvas.height) this.#renderer.setSize(width, height, false);
    const { yaw, pitch, distance } = this.#views[this.#shape];
    Object.assign(this.#camera, { aspect: width / height, zoom: Math.min(1, width / height / 1.2) }).updateProjectionMatrix();
    this.#camera.position.copy(direction(180 + yaw, pitch)).multiplyScalar(distance);
    this.#camera.lookAt(0, this.#shape === "plane" ? -0.045 * distance : 0, 0);
    // The sky's disc is the viewer's: its top is straight ahead on the plane, and up on the sphere.
    const sun = this.#sun.position.copy(direction(byId("bearing").value, byId("elevation").value));
    if (this.#shape === "plane") sun.applyAxisAngle(three.Object3D.DEFAULT_UP, -three.MathUtils.degToRad(yaw));
    else sun.set(sun.x, -sun.z, sun.y).applyQuaternion(this.#camera.quaternion);
    const [x, y] = this.#sunOnSky();
    Object.assign(byId("sun").style, { left: `${50 + 46 * x}%`, top: `${50 + 46 * y}%` });
    this.#renderer.render(this.#scene, this.#camera);
  }
}
