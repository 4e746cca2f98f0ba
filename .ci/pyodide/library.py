"""Makes the standard library that bots get. build.js runs this in Pyodide, and takes the value of its last line.

The modules are compiled, so that no phone has to compile them each time it starts Python.
"""

import importlib.util
import io
import marshal
import zipfile

# The network, other programs, media, archives, and tools for developing and packaging Python.
LEFT_OUT = """
    __hello__ __phello__ _bootsubprocess _markupbase _pyio aifc antigravity asynchat asyncore bdb cgi cgitb chunk cmd
    compileall configparser crypt ctypes doctest filecmp fileinput ftplib getpass html http imaplib imghdr imp mailbox
    mailcap mimetypes modulefinder multiprocessing netrc nntplib nturl2path optparse pdb pickletools pipes plistlib
    poplib pty py_compile pyclbr pydoc rlcompleter shelve site-packages smtpd smtplib sndhdr socketserver sunau
    tabnanny telnetlib tomllib trace tty unittest uu wave webbrowser wsgiref xdrlib xml xmlrpc zipapp zoneinfo
""".split()
ENCODINGS = "__init__ aliases ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_8 utf_16 utf_32".split()
# The start of a .pyc file that is never checked against its source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def is_kept(name):
    top, _, rest = name.removesuffix(".py").partition("/")
    return name.endswith(".py") and top not in LEFT_OUT and (top != "encodings" or rest in ENCODINGS)


library = io.BytesIO()
with zipfile.ZipFile("/lib/python311.zip") as whole, zipfile.ZipFile(library, "w") as kept:
    for name in sorted(filter(is_kept, whole.namelist())):
        # Pyodide's own modules read their docstrings as they start.
        code = compile(whole.read(name), name, "exec", optimize=0 if "pyodide" in name else 2)
        kept.writestr(zipfile.ZipInfo(name + "c"), HEADER + marshal.dumps(code))
library.getvalue()
