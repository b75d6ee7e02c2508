from .audio import Sample as Sample, Tones as Tones
from .audio.music import Music as Music
from .draw.box import Box as Box
from .draw.canvas import Canvas as Canvas
from .draw.inks import Ink as Ink, Ramp as Ramp
from .draw.noise import clouds as clouds, grain as grain
from .errors import InputError as InputError
from .formats.palettes import load_palette as load_palette
from .formats.pictures import load_image as load_image
from .formats.sound import load_music as load_music, load_sound as load_sound
from .formats.tiled import load_map as load_map
from .machine.cartridge import Cartridge as Cartridge, Scene as Scene
from .machine.console import Console as Console
from .machine.events import (
    Event as Event,
    KeyDown as KeyDown,
    KeyRepeat as KeyRepeat,
    KeyUp as KeyUp,
    MouseDown as MouseDown,
    MouseMove as MouseMove,
    MouseUp as MouseUp,
)
from .machine.saved import Saved as Saved
from .machine.widgets import (
    LineEditor as LineEditor,
    Menu as Menu,
    NameEntry as NameEntry,
    Option as Option,
    OptionList as OptionList,
    PressGuard as PressGuard,
    turned as turned,
)
from .storage.documents import Document as Document, SaveError as SaveError
from .testing.playthrough import Playthrough as Playthrough
from .video.bob import CLEAR as CLEAR, Bob as Bob
from .video.constants import (
    Color as Color,
    Direction as Direction,
    EgaColor as EgaColor,
    FillStyle as FillStyle,
    Font as Font,
    GraphError as GraphError,
    Justify as Justify,
    LineStyle as LineStyle,
    PutOp as PutOp,
    Thickness as Thickness,
)
from .video.modes import MODES as MODES, Mode as Mode
from .video.pictures import Picture as Picture, TileMap as TileMap
from .video.screen import Screen as Screen
