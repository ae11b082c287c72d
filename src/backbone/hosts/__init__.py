"""What runs the service for the page: a server, or the browser itself."""
