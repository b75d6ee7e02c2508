<tileset name="sheet" tilewidth="4" tileheight="4" margin="1" spacing="2" tilecount="6" columns="3">
<image source="sheet.png" trans="ff00ff" width="18" height="12"/></tileset>
