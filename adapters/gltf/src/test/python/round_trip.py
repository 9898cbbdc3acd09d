"""Has Blender export a scene with every kind of map as OBJ and as GLB, converts the OBJ, and
compares each material value and each texel of the two GLB files. See .ci/blender.

Arguments after "--": a folder to work in, and the command that converts.
"""
import json
import os
import struct
import subprocess
import sys

import bpy
import numpy

numpy.bool = bool  # Debian's Blender 3.4 uses a name that its NumPy has dropped.
folder, *convert = sys.argv[sys.argv.index("--") + 1 :]
SIDE = 8
TOLERANCE = 1.5 / 255
U, V = numpy.meshgrid(numpy.linspace(0, 1, SIDE), numpy.linspace(0, 1, SIDE))


def image(name, red, green, blue, alpha=None, data=False):
    made = bpy.data.images.new(name, SIDE, SIDE, alpha=alpha is not None, is_data=data)
    channels = numpy.broadcast_arrays(red, green, blue, 1 if alpha is None else alpha, U)[:4]
    made.pixels = numpy.dstack(channels).ravel().tolist()
    made.filepath_raw = os.path.join(folder, name + ".png")
    made.save()
    made.source = "FILE"
    return made


def add(name, values, maps=(), blend="OPAQUE", placement=None):
    """Adds a square with a new material. Both dictionaries are by the shader's inputs."""
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.blend_method = blend
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    inputs = nodes["Principled BSDF"].inputs
    for key, value in values.items():
        inputs[key].default_value = value
    for key, picture in dict(maps).items():
        texture = nodes.new("ShaderNodeTexImage")
        texture.image = picture
        output = texture.outputs["Alpha" if key == "Alpha" else "Color"]
        if placement:
            mapping = nodes.new("ShaderNodeMapping")
            mapping.inputs["Location"].default_value, mapping.inputs["Scale"].default_value = placement
            link(nodes.new("ShaderNodeTexCoord").outputs["UV"], mapping.inputs["Vector"])
            link(mapping.outputs[0], texture.inputs["Vector"])
        if key == "Normal":
            normals = nodes.new("ShaderNodeNormalMap")
            normals.inputs["Strength"].default_value = 0.7
            link(output, normals.inputs["Color"])
            output = normals.outputs[0]
        link(output, inputs[key])
    bpy.ops.mesh.primitive_plane_add()
    bpy.context.object.data.materials.append(material)


def build_scene():
    bpy.data.batch_remove(list(bpy.data.objects))
    colour = image("colour", U, V, 0.3)
    leaf = image("leaf", 0.1, V, 0.2, alpha=1.0 * (U > 0.5))
    smoke = image("smoke", U, U, V, alpha=V)
    rough = image("rough", U, U, U, data=True)
    metal = image("metal", V, V, V, data=True)
    x, y = 0.6 * U - 0.3, 0.6 * V - 0.3
    normal = image("normal", *(0.5 + n / 2 for n in (x, y, (1 - x * x - y * y) ** 0.5)), data=True)
    glow = image("glow", V, 0.2, U)
    add("default", {})
    add("paint", {"Base Color": (0.6, 0.2, 0.1, 1), "Roughness": 0.25})
    add("metal", {"Metallic": 0.8, "Roughness": 0.1})
    add("lamp", {"Emission": (1, 0.5, 0.25, 1), "Emission Strength": 6})
    add("ghost", {"Alpha": 0.4}, blend="BLEND")
    add("matte", {"Specular": 0, "Roughness": 1})
    add("shiny", {"Specular": 0.9})
    add("glass", {"Transmission": 0.9, "IOR": 1.33, "Roughness": 0})
    finish = {"Roughness": rough, "Metallic": metal, "Normal": normal}
    add("mapped", {}, {"Base Color": colour, "Emission": glow, **finish})
    add("glossy", {}, {"Specular": rough})
    add("leaf", {}, {"Base Color": leaf, "Alpha": leaf}, blend="CLIP")
    add("smoke", {}, {"Base Color": smoke, "Alpha": smoke}, blend="BLEND")
    add("veiled", {}, {"Base Color": colour, "Alpha": smoke}, blend="BLEND")
    add("tiled", {}, {"Base Color": colour}, placement=((0.25, 0.5, 0), (2, 3, 1)))


def materials(file):
    """Returns each material's values, with glTF's defaults, and its maps multiplied in."""
    with open(file, "rb") as glb:
        data = glb.read()
    end = 20 + struct.unpack_from("<I", data, 12)[0]
    root, binary = json.loads(data[20:end]), data[end + 8 :]

    def texels(owner, key):
        if key not in owner:
            return numpy.ones((1, 4))
        source = root["images"][root["textures"][owner[key]["index"]]["source"]]
        view = root["bufferViews"][source["bufferView"]]
        with open(os.path.join(folder, "texture.png"), "wb") as png:
            png.write(binary[view.get("byteOffset", 0) :][: view["byteLength"]])
        return numpy.array(bpy.data.images.load(png.name).pixels).reshape(-1, 4)

    def values(material):
        def extension(name):
            return material.get("extensions", {}).get("KHR_materials_" + name, {})

        pbr, specular = material.get("pbrMetallicRoughness", {}), extension("specular")
        finish = texels(pbr, "metallicRoughnessTexture")
        place = pbr.get("baseColorTexture", {}).get("extensions", {}).get("KHR_texture_transform", {})
        return {
            "base colour": texels(pbr, "baseColorTexture") * pbr.get("baseColorFactor", 1),
            "alpha mode": ["OPAQUE", "MASK", "BLEND"].index(material.get("alphaMode", "OPAQUE")),
            "double-sided": int(material.get("doubleSided", False)),
            "offset": place.get("offset", 0),
            "scale": place.get("scale", 1),
            "roughness": finish[:, 1] * pbr.get("roughnessFactor", 1),
            "metallic": finish[:, 2] * pbr.get("metallicFactor", 1),
            "normals": texels(material, "normalTexture")[:, :3],
            "normal scale": material.get("normalTexture", {}).get("scale", 1),
            "emission": texels(material, "emissiveTexture")[:, :3] * material.get("emissiveFactor", 0),
            "emissive strength": extension("emissive_strength").get("emissiveStrength", 1),
            "specular": texels(specular, "specularColorTexture")[:, :3]
            * specular.get("specularColorFactor", 1)
            * specular.get("specularFactor", 1),
            "transmission": extension("transmission").get("transmissionFactor", 0),
            "index of refraction": extension("ior").get("ior", 1.5),
        }

    return {material["name"]: values(material) for material in root["materials"]}


build_scene()
bpy.ops.export_scene.gltf(filepath=os.path.join(folder, "blender.glb"))
expected = materials(os.path.join(folder, "blender.glb"))
faults = 0
for name, extended in (("default", False), ("extended", True)):
    obj, glb = (os.path.join(folder, name + ending) for ending in (".obj", ".glb"))
    bpy.ops.wm.obj_export(filepath=obj, export_pbr_extensions=extended, path_mode="RELATIVE")
    subprocess.run([*convert, obj, glb], check=True)
    actual = materials(glb)
    for material, values in expected.items():
        if material == "glass" and not extended:
            continue  # Blender's default export says nothing of transmission.
        for key, value in values.items():
            ours = actual[material][key]
            if numpy.abs(numpy.subtract(value, ours)).max() > TOLERANCE:
                faults += 1
                print(f"{name} export, {material}, {key}: {numpy.ravel(ours)[:16]}, not {numpy.ravel(value)[:16]}")
print(f"round trip: {len(expected)} materials, {faults} values differ")
sys.exit(1 if faults else 0)
