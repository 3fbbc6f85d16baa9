"""The notices of other systems' apps, from the names of the files in pygame-ce's wheels."""

from pathlib import Path

import pytest

from tools.app import libraries
from tools.site import build

WINDOWS = """
SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll freetype.dll libjpeg-62.dll libogg-0.dll
libopus-0.dll libopusfile-0.dll libpng16-16.dll libtiff-5.dll libwavpack-1.dll libwebp-7.dll
libwebpdemux-2.dll libxmp.dll portmidi.dll
"""
MACOS = """
libFLAC.14.0.0.dylib libSDL2-2.0.0.dylib libSDL2_image-2.0.0.800.12.dylib
libSDL2_mixer-2.0.0.800.2.dylib libSDL2_ttf-2.0.0.2400.0.dylib libbrotlicommon.1.2.0.dylib
libbrotlidec.1.2.0.dylib libfluidsynth.3.5.6.dylib libfreetype.6.dylib libharfbuzz.0.dylib
libjpeg.62.4.0.dylib libmpg123.0.dylib libogg.0.8.6.dylib libopus.0.dylib libopusfile.0.dylib
libpng16.16.58.0.dylib libportmidi.2.0.7.dylib libsharpyuv.0.1.2.dylib libsndfile.1.0.37.dylib
libtiff.6.3.0.dylib libvorbis.0.4.9.dylib libvorbisenc.2.0.12.dylib libvorbisfile.3.3.8.dylib
libwavpack.1.dylib libwebp.7.2.0.dylib libwebpdemux.2.0.17.dylib libxmp.4.7.2.dylib
libz.1.3.1.zlib-ng.dylib
"""


def files(names):
    return [Path(name) for name in names.split()]


def bundled(names):
    return {library.name: library for library in libraries.bundled(files(names))}


@pytest.mark.parametrize("names", [WINDOWS, MACOS], ids=["Windows", "macOS"])
def test_only_a_stranger_has_no_notice(names):
    strangers = ["libnew.1.dylib", "libnew.so.1", "new.dll"]
    assert libraries.unknown(files(" ".join([names, *strangers, "_json.so"]))) == strangers


def test_windows_has_harfbuzz_inside_another_library():
    assert "Behdad Esfahbod" in bundled(WINDOWS)["HarfBuzz"].licences()


def test_only_macos_has_zlib_ng():
    assert "Jean-loup Gailly" in bundled(MACOS)["zlib-ng"].licences()
    assert "zlib-ng" not in bundled(WINDOWS)


@pytest.mark.parametrize(
    ("names", "expected"),
    [(WINDOWS, {"pygame-ce"}), (MACOS, {"pygame-ce", "FluidSynth", "libsndfile", "mpg123"})],
    ids=["Windows", "macOS"],
)
def test_the_lgpl_libraries_have_its_text_and_their_source(names, expected):
    found = bundled(names).values()
    assert {it.name for it in found if it.source} == expected
    assert {it.name for it in found if "GNU LESSER GENERAL PUBLIC" in it.licences()} == expected


def test_every_text_is_used_and_says_where_it_is_from():
    paths = (Path(libraries.__file__).parent / "licences").iterdir()
    texts = {path.stem: path.read_text(encoding="utf-8") for path in paths}
    of_the_app = {name for library in libraries.known() for name in library.texts}
    assert set(texts) == of_the_app | set(build.LICENCES)
    assert [name for name in texts if not texts[name].startswith("--- From ")] == ["microsoft"]
