"""What is made from the source: the site, kernels, catalogues, icons and pictures."""
