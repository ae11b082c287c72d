"""Builds the site: a folder of static files that plays Backbone inside a browser."""
