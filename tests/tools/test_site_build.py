"""What the site's build keeps away from Safari."""

import gzip

import pytest

from tools.builds.site import bundles


def test_the_kernels_use_no_simd(built_site):
    (bundle,) = built_site.glob("files/coach-*")
    content = gzip.decompress(bundle.read_bytes())
    # The linker lists each feature that the code uses, after its name's length.
    assert b"+\x08sign-ext" in content
    assert b"+\x07simd128" not in content


def test_a_pyodide_whose_wasm_gc_is_not_found_stops_the_build(monkeypatch):
    monkeypatch.setitem(bundles._WASM_GC_ATTEMPTS, "pyodide.mjs", b"renamed()")
    with pytest.raises(LookupError, match="renamed"):
        bundles.python_bundle()
