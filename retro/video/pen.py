"""The drawing state that Python sets and the kernels read, in one block of memory that both can see."""

import ctypes

SOLID_LINE_BITS = 0xFFFF
SOLID_FILL_BITS = -1
TURN_UNIT = 1 << 32
"""A kernel takes only integers, so this stands for one degree, and for a scale of 1."""
DARKEST_BLUE = 0x80
"""A canvas takes any lesser number for an index, and never for a 0xRRGGBB."""

FROM_TOP, FROM_FIRST, FROM_LEFT = range(3)
"""The end at which a driver starts a line: the upper one, the one given first, or the left one."""


class Pen(ctypes.Structure):
    """Passing this costs one argument, where its fields would cost twenty."""

    origin_x: int
    origin_y: int
    """The viewport's corner. Callers' coordinates are relative to it."""
    left: int
    top: int
    right: int
    bottom: int
    """The window that drawing is clipped to, in screen coordinates, edges included."""
    cursor_x: int
    cursor_y: int
    from_x: int
    from_y: int
    """Where `lineto` starts. It follows the cursor, but BGI also leaves it wherever it draws a curve or text."""
    color: int
    dot_color: int
    """That of thin curves."""
    max_color: int
    xor: int
    line_bits: int
    thick: int
    line_start: int
    dashes_from_high_bit: int
    draws_back_to_pen: int
    fill_bits: int
    """The fill pattern's eight rows, the top one in the lowest byte."""
    fill_color: int
    text_stroked: int
    text_across: int
    text_down: int
    text_direction: int
    text_horiz: int
    text_vert: int
    """The size of the bitmap font's dots, and the direction and justification."""
    text_in_python: int
    foreign_bits: int
    """For a screen's adapter: whether it has to see all text, and the bits of a pixel's colour that it has to see."""
    aspect_x: int
    aspect_y: int
    arc_x: int
    arc_y: int
    arc_start_u: int
    arc_start_v: int
    arc_end_u: int
    arc_end_v: int
    """The last curve's centre, and its ends as offsets from there with v pointing up."""


Pen._fields_ = [(name, ctypes.c_int64) for name in Pen.__annotations__]
