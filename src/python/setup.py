"""Builds tzaar's C library into the package. The sources, their flags and the version are read
from the files that Automake reads, so none of them is listed twice."""

# setuptools has no types.
# mypy: disable-error-code="import, misc, has-type"

from __future__ import annotations

import os
import platform
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

# A source archive has its own copy of the checkout's core.
COPIED_TOP = Path("core")
TOP = (COPIED_TOP if COPIED_TOP.is_dir() else Path("../..")).resolve()
VERSION = re.findall(r"AC_INIT\(\[tzaar\], \[(.*?)\]", (TOP / "configure.ac").read_text())[0]
MAKEFILES = "\n".join(path.read_text() for path in sorted(TOP.glob("src/**/*.mk")))
BUILT_FROM = (".c", ".h", ".inc", ".mk", ".net")


def make_variable(name: str) -> list[str]:
    text = MAKEFILES.replace("\\\n", " ")
    return " ".join(re.findall(rf"^{name} \+?=(.*)", text, re.MULTILINE)).split()


def core_files() -> list[Path]:
    folders = {TOP.joinpath(*Path(name).parts[:2]) for name in make_variable("core_sources")}
    files = [path for folder in folders for path in folder.rglob("*")]
    return [TOP / "configure.ac", *(path for path in files if path.suffix in BUILT_FROM)]


def compilations() -> list[tuple[str, str]]:
    """Each source with its instruction set. See base/cpu.h."""
    kernels = make_variable("core_kernels")
    sources = [name for name in make_variable("core_sources") if name.endswith(".c")] + kernels
    vector_paths = ["sse4", "avx2", "avx512"] if platform.machine() in ("x86_64", "amd64") else []
    return [(name, path) for path in vector_paths for name in kernels] + [
        (name, "portable") for name in sources
    ]


class BuildLibrary(build_ext):
    """A plain shared library, for ctypes: it needs none of Python's headers."""

    def build_extension(self, ext: Extension) -> None:
        package, self.build_temp = Path.cwd(), os.path.abspath(self.build_temp)
        os.chdir(TOP)  # so that the library does not depend on where it is built
        try:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = list(pool.map(self.compile_source, *zip(*compilations())))
        finally:
            os.chdir(package)
        self.compiler.link_shared_object(
            objects,
            self.get_ext_fullpath(ext.name),
            libraries=["m", "iconv"] if platform.system() == "Darwin" else ["m"],
            extra_postargs=["-pthread"],
        )

    def compile_source(self, name: str, path: str) -> str:
        flags = ["-std=c11", "-pthread", "-fvisibility=hidden", "-fno-wrapv", "-g0", "-Wno-psabi"]
        [built] = self.compiler.compile(
            [name],
            output_dir=os.path.join(self.build_temp, path),
            macros=[
                ("_GNU_SOURCE", None),
                ("_FILE_OFFSET_BITS", "64"),
                ("PACKAGE_NAME", '"tzaar"'),
                ("PACKAGE_VERSION", f'"{VERSION}"'),
                ("SOURCE_FOLDER", '"."'),
            ],
            include_dirs=["src"],
            extra_postargs=flags + make_variable(f"{path}_flags"),
        )
        return str(built)


class ArchiveWithCore(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        for path in core_files():
            copy = base_dir / COPIED_TOP / path.relative_to(TOP)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)


setup(
    version=VERSION,
    packages=["tzaar"],
    package_data={"tzaar": ["py.typed"]},
    ext_modules=[Extension("tzaar._libtzaar", sources=[], py_limited_api=True)],
    cmdclass={"build_ext": BuildLibrary, "sdist": ArchiveWithCore},
    options={"bdist_wheel": {"py_limited_api": "cp39"}},
)
