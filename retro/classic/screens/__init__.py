"""What classic programs have beyond a plain `Screen`: characters in cells, and WinBGIm's window and colours."""
