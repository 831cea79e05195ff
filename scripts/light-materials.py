"""Renders glTF materials in Blender's Cycles, each on a floor where it repeats 2x2.

    blender -b -P scripts/light-materials.py -- [--size 512] [--samples 16] [--zoom 1] A.gltf [B.gltf ...]

writes A.lit.png beside each. The files are those of `noisebake bake --material`. If A_height.png lies beside one,
it displaces the floor.
"""

import argparse
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's glTF importer uses this name, which NumPy 1.24 lacks.

QUADS = 320  # along a side of one repeat


def add(name, data, position):
    thing = bpy.data.objects.new(name, data)
    thing.location = position
    bpy.context.scene.collection.objects.link(thing)
    return thing


def aim(name, data, position):
    """Adds a light or a camera that faces the middle of the floor."""
    thing = add(name, data, position)
    thing.rotation_euler = Vector(position).to_track_quat("Z", "Y").to_euler()
    return thing


def texels(path):
    """An image as rows of RGBA, from the bottom up."""
    image = bpy.data.images.load(str(path))
    image.colorspace_settings.name = "Non-Color"
    values = numpy.empty(len(image.pixels), numpy.float32)
    image.pixels.foreach_get(values)
    return values.reshape(image.size[1], image.size[0], 4)


def relief(stem):
    """The height map in image widths, at the scale at which its slopes best match the normal map's."""
    height = texels(f"{stem}_height.png")[..., 0]
    normal = 2 * texels(f"{stem}_normal.png") - 1
    slope = numpy.gradient(height, axis=1) * height.shape[1]
    steep = abs(slope) > numpy.median(abs(slope))
    scale = numpy.median(-normal[..., 0][steep] / normal[..., 2][steep] / slope[steep])
    return scale * (height - height.mean())


def displace(mesh, height):
    points = numpy.empty((len(mesh.vertices), 3), numpy.float32)
    mesh.vertices.foreach_get("co", points.ravel())
    rows, columns = height.shape
    column, row = ((points[:, :2] + 0.5) * (columns, rows)).round().astype(int).T
    points[:, 2] = height[row % rows, column % columns]
    mesh.vertices.foreach_set("co", points.ravel())
    mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))


def adapt(material):
    nodes, links = material.node_tree.nodes, material.node_tree.links
    # The normal map holds the whole slope, so that of the displaced mesh must not be added to it.
    nodes["Normal Map"].space = "OBJECT"
    # Cycles ignores glTF's occlusion map, so it darkens the base colour instead.
    colour = nodes["Principled BSDF"].inputs["Base Color"]
    for node in list(nodes):
        occlusion = node.inputs.get("Occlusion")
        if occlusion and occlusion.is_linked:
            product = nodes.new("ShaderNodeVectorMath")
            product.operation = "MULTIPLY"
            links.new(colour.links[0].from_socket, product.inputs[0])
            links.new(occlusion.links[0].from_socket, product.inputs[1])
            links.new(product.outputs[0], colour)
    # The floor need not light itself, and sampling its triangles as lamps would only add noise.
    material.cycles.sample_as_light = False


def add_floor(gltf):
    """A repeat is one unit wide. The floor is larger than the view, and four repeats meet in its middle."""
    bpy.ops.import_scene.gltf(filepath=str(gltf))
    plane = bpy.context.selected_objects[0]
    material = plane.data.materials[0]
    adapt(material)
    bpy.data.objects.remove(plane)
    bpy.ops.mesh.primitive_grid_add(x_subdivisions=QUADS, y_subdivisions=QUADS, size=1)
    mesh = bpy.context.object.data
    bpy.data.objects.remove(bpy.context.object)
    mesh.materials.append(material)
    stem = gltf.with_suffix("")
    if Path(f"{stem}_height.png").exists():
        displace(mesh, relief(stem))
    for x in range(-2, 2):
        for y in range(-2, 2):
            add("repeat", mesh, (x + 0.5, y + 0.5, 0))


def add_lights(scene):
    """A low sun shows the relief, and a lamp beyond the floor shows the gloss."""
    sun = aim("sun", bpy.data.lights.new("sun", "SUN"), (-1, 0.25, 0.72)).data
    sun.energy, sun.color, sun.angle = 3.8, (1, 0.96, 0.9), 0.08
    lamp = aim("lamp", bpy.data.lights.new("lamp", "AREA"), (0.9, 3.4, 3.2)).data
    lamp.energy, lamp.size = 45, 1.8
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = (0.3, 0.33, 0.38, 1)
    scene.world.cycles.sampling_method = "NONE"


def render(gltf, options):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    add_floor(gltf)
    add_lights(scene)
    scene.camera = aim("camera", bpy.data.cameras.new("camera"), (0.24, -1.3, 2.1))
    scene.camera.data.lens *= options.zoom
    scene.render.engine = "CYCLES"
    scene.cycles.samples = options.samples
    scene.cycles.max_bounces = 0
    scene.cycles.filter_width = 1.2
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x = scene.render.resolution_y = options.size
    scene.render.filepath = str(gltf.with_suffix(".lit.png"))
    bpy.ops.render.render(write_still=True)


parser = argparse.ArgumentParser()
parser.add_argument("--size", type=int, default=512)
parser.add_argument("--samples", type=int, default=16)
parser.add_argument("--zoom", type=float, default=1)
parser.add_argument("materials", nargs="+", type=Path)
arguments = parser.parse_args(sys.argv[sys.argv.index("--") + 1 :])
for path in arguments.materials:
    render(path.resolve(), arguments)
