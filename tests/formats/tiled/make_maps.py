"""Has Tiled itself save the maps beside this file, and draw each as NAME.want.png. Made with Tiled 1.8.2."""

import os
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

FLIPPED = ",".join(str(2 | flips << 29) for flips in range(8))
TILESET = """<tileset name="sheet" tilewidth="4" tileheight="4" margin="1" spacing="2" tilecount="6" columns="3">
<image source="sheet.png" trans="ff00ff" width="18" height="12"/></tileset>"""
GROUND = f'<layer name="ground" width="4" height="3"><data encoding="csv">1,0,3,6,{FLIPPED}</data></layer>'
MORE = """<tileset firstgid="7" name="loose" tilewidth="4" tileheight="4">
<tile id="2"><image source="loose.png" width="4" height="4"/></tile></tileset>"""
LAYERS = """<group name="near" offsetx="1"><layer name="coins" width="4" height="3" offsety="2">
<data encoding="csv">0,9,0,0,4,0,0,0,0,0,0,0</data></layer></group>
<layer name="walls" width="4" height="3" visible="0"><data encoding="csv">5,5,5,5,0,0,0,0,0,0,0,0</data></layer>
<objectgroup name="things" visible="0"><object id="1" name="door" type="exit" gid="1" x="8" y="12" width="4" height="4">
<properties><property name="to" type="int" value="2"/></properties></object></objectgroup>"""
CHUNK = '<layer name="ground"><data encoding="csv"><chunk x="-16" y="0" width="2" height="1">2,3</chunk></data></layer>'
LARGE = """<tileset firstgid="7" name="large" tilewidth="6" tileheight="8" objectalignment="center">
<tileoffset x="1" y="0"/><image source="sheet.png" trans="00ffff" width="18" height="12"/>
<tile id="0" type="tree"><properties><property name="solid" type="bool" value="true"/></properties>
<objectgroup><object id="1" x="2" y="4" width="2" height="4"/></objectgroup></tile>
<tile id="1"><properties><property name="solid" type="bool" value="false"/></properties>
<animation><frame tileid="2" duration="100"/><frame tileid="0" duration="50"/></animation></tile></tileset>
<layer name="props" width="4" height="3"><properties><property name="depth" type="float" value="0.5"/></properties>
<data encoding="csv">0,0,0,0,2147483655,8,3,0,536870921,1,0,4</data></layer>"""
THINGS = """<properties><property name="story">Two
lines</property></properties><imagelayer name="sky" offsetx="2" visible="0"><image source="loose.png"/></imagelayer>
<objectgroup name="things" visible="0" offsetx="1"><object id="1" template="tree.tx" x="8" y="8">
<properties><property name="age" type="int" value="9"/></properties></object>
<object id="2" x="1" y="2" rotation="90"><polygon points="0,0 4,0 0,2.5"/></object>
<object id="3" x="1" y="2"><point/></object><object id="4" x="0" y="0" width="4" height="2"><ellipse/></object>
<object id="5" x="0" y="0" width="9" height="9"><text>Hello</text></object></objectgroup>"""
TEMPLATE = """<template><tileset firstgid="1" source="sheet.tsx"/><object name="oak" type="plant" gid="2147483650">
<properties><property name="age" type="int" value="1"/><property name="leaf" value="lobed"/></properties></object>
</template>"""
LOOSE = '<layer name="ground" width="4" height="3"><data encoding="csv">1,0,3,6,2,4,5,1,0,2147483650,3,4</data></layer>'
FAR_CHUNK = """<layer name="ground"><data encoding="csv">
<chunk x="-32" y="16" width="2" height="3">2,3,1,4,5,6</chunk></data></layer>"""
ON_THE_GROUND = """<objectgroup name="things" visible="0"><object id="1" gid="1" x="4" y="2" width="4" height="4"/>
<object id="2" x="2" y="0" width="4" height="2"/></objectgroup>"""
SQUARES, DIAMONDS = 'orientation="orthogonal" tileheight="4"', 'orientation="isometric" tileheight="2"'
STAGGERED = 'orientation="staggered" tileheight="2" staggeraxis="y" staggerindex="even"'
HEXAGONS = 'orientation="hexagonal" tileheight="4" staggeraxis="x" staggerindex="odd" hexsidelength="2"'
MAPS = {
    "rich": (SQUARES, LARGE + THINGS),
    "plain": (SQUARES, GROUND),
    "layers": (SQUARES, MORE + GROUND + LAYERS),
    "infinite": (f'{SQUARES} infinite="1"', CHUNK),
    "isometric": (DIAMONDS, LOOSE + ON_THE_GROUND),
    "staggered": (f'{STAGGERED} infinite="1"', FAR_CHUNK),
    "hexagonal": (HEXAGONS, LOOSE),
}

if __name__ == "__main__":
    os.chdir(Path(__file__).parent)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    sheet = np.random.default_rng(0).choice([0, 255], (12, 18, 3)).astype(np.uint8)
    Image.fromarray(sheet).save("sheet.png")
    Image.fromarray(sheet[:4, :4]).save("loose.png")
    Path("sheet.tsx").write_text(TILESET + "\n", encoding="utf-8")
    Path("tree.tx").write_text(TEMPLATE + "\n", encoding="utf-8")
    for name, (kind_of_map, content) in MAPS.items():
        heading = f'<map {kind_of_map} width="4" height="3" tilewidth="4">'
        Path("draft.tmx").write_text(f'{heading}<tileset firstgid="1" source="sheet.tsx"/>{content}</map>', "utf-8")
        for kind in ("json", "tmx"):
            subprocess.run(["tiled", "--export-map", kind, "draft.tmx", f"{name}.{kind}"], check=True)
        subprocess.run(["tmxrasterizer", "--no-smoothing", "draft.tmx", f"{name}.want.png"], check=True)
        if name == "plain":
            subprocess.run(
                ["tiled", "--embed-tilesets", "--export-map", "json", "draft.tmx", "embedded.json"], check=True
            )
            subprocess.run(["tiled", "--export-map", "csv", "draft.tmx", "plain.csv"], check=True)
    Path("draft.tmx").unlink()
