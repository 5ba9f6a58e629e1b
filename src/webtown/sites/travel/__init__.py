"""An online travel agency: hotels, flights and packages of both."""
