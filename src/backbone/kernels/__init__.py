"""What any compiled code needs: the Numba seam, structs, bit operations and the network."""
