"""The devices of a browser's page. They are in JavaScript, in `static/`, and these modules speak to them."""
