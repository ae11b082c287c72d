"""What the site's build keeps away from Safari."""

import pytest

from tools.builds.site import bundles
from tools.builds.site.kernels import kernel_files


def test_only_one_small_library_uses_simd():
    # The linker lists each feature that the code uses, after its name's length.
    files = {name.split("/")[-1]: content for name, content in kernel_files().items()}
    assert b"+\x08sign-ext" in files["kernels.so"]
    assert [name for name in files if b"+\x07simd128" in files[name]] == ["network-simd.so"]
    assert len(files["network-simd.so"]) + len(files["network-scalar.so"]) < 20_000


def test_a_pyodide_whose_wasm_gc_is_not_found_stops_the_build(monkeypatch):
    monkeypatch.setitem(bundles._WASM_GC_ATTEMPTS, "pyodide.mjs", b"renamed()")
    with pytest.raises(LookupError, match="renamed"):
        bundles.python_bundle()
