"""Lets a dynamic program recurse as deeply as it does in CPython.

A call from Python to Python takes none of the browser's stack. One that passes through C does, and a worker's stack has
room for only a few hundred. Dynamic programs pass through C in two ways, and this module takes the C out of both:
functools.cache, and a generator expression such as any(not wins(n - k) for k in moves).
"""

import ast
import functools
from collections import OrderedDict

MISSING = object()


def cached(function, maxsize, typed, CacheInfo):
    """Stands in for the C half of functools.lru_cache."""
    known = {} if maxsize is None else OrderedDict()
    hits = misses = 0

    def wrapper(*args, **keywords):
        nonlocal hits, misses
        key = args
        if keywords or typed:
            key = functools._make_key(args, keywords, typed)
        elif len(args) == 1 and type(args[0]) in (int, str):
            key = args[0]
        result = MISSING if maxsize == 0 else known.get(key, MISSING)
        if result is not MISSING:
            hits += 1
            if maxsize:
                known.move_to_end(key)
            return result

        misses += 1
        # A call with * or ** passes through C.
        match None if keywords else args:
            case (a,):
                result = function(a)
            case (a, b):
                result = function(a, b)
            case (a, b, c):
                result = function(a, b, c)
            case (a, b, c, d):
                result = function(a, b, c, d)
            case (a, b, c, d, e):
                result = function(a, b, c, d, e)
            case (a, b, c, d, e, f):
                result = function(a, b, c, d, e, f)
            case _:
                result = function(*args, **keywords)
        if maxsize != 0:
            known[key] = result
        if maxsize and len(known) > maxsize:
            known.popitem(last=False)
        return result

    def cache_clear():
        nonlocal hits, misses
        hits = misses = 0
        known.clear()

    wrapper.cache_info = lambda: CacheInfo(hits, misses, maxsize, len(known))
    wrapper.cache_clear = cache_clear
    return wrapper


functools._lru_cache_wrapper = cached

# These read all of a generator, so a list does as well.
READ_ALL = {"sum", "min", "max", "sorted", "set", "frozenset", "list", "tuple"}
# These stop at the first value that is true, or false.
STOP_AT = {"any": True, "all": False}


def name_bound_by(node):
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            return name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.alias():
            return node.asname or node.name


class WithoutGenerators(ast.NodeTransformer):
    """Rewrites each generator expression that a built-in function reads, if it calls a function of the program's."""

    def __init__(self, tree):
        nodes = list(ast.walk(tree))
        self.functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.builtins = (READ_ALL | set(STOP_AT)) - set(map(name_bound_by, nodes))
        self.loops = None  # the functions to add to the current scope, if it can take any

    def visit_FunctionDef(self, node):
        outer, self.loops = self.loops, []
        body = [self.visit(statement) for statement in node.body]
        start = 0 if ast.get_docstring(node) is None else 1
        node.body, self.loops = body[:start] + self.loops + body[start:], outer
        return node

    def visit_other_scope(self, node):
        outer, self.loops = self.loops, None
        self.generic_visit(node)
        self.loops = outer
        return node

    visit_AsyncFunctionDef = visit_ClassDef = visit_Lambda = visit_other_scope
    visit_GeneratorExp = visit_ListComp = visit_SetComp = visit_DictComp = visit_other_scope

    def visit_Call(self, node):
        match node:
            case ast.Call(ast.Name(name), [ast.GeneratorExp() as source, *rest]) if self.suits(name, source):
                if name in READ_ALL:
                    node.args[0] = ast.copy_location(ast.ListComp(source.elt, source.generators), source)
                elif self.loops is not None and not rest and not node.keywords:
                    node.func, node.args = self.add_loop(source, STOP_AT[name]), [source.generators[0].iter]
        return self.generic_visit(node)

    def suits(self, name, source):
        called = set()
        for node in ast.walk(source):
            match node:
                case ast.NamedExpr() | ast.Await() | ast.comprehension(is_async=1):
                    return False
                case ast.Call(ast.Name(callee) | ast.Attribute(attr=callee)):
                    called.add(callee)
        return name in self.builtins and not called.isdisjoint(self.functions)

    def add_loop(self, source, stop_at):
        """Writes any() or all() out as a function of the first iterable, and returns its name."""
        stops = source.elt if stop_at else ast.UnaryOp(ast.Not(), source.elt)
        step = ast.If(stops, [ast.Return(ast.Constant(stop_at))], [])
        for clause in reversed(source.generators):
            for condition in reversed(clause.ifs):
                step = ast.If(condition, [step], [])
            step = ast.For(clause.target, clause.iter, [step], [])
        step.iter = ast.Name(".0", ast.Load())
        name, parameters = f"<loop {len(self.loops)}>", ast.arguments([], [ast.arg(".0")], None, [], [], None, [])
        loop = ast.FunctionDef(name, parameters, [step, ast.Return(ast.Constant(not stop_at))], [])
        self.loops.append(self.visit(ast.copy_location(loop, source)))
        return ast.Name(name, ast.Load())


def compile_for_depth(code, file):
    tree = ast.parse(code, file)
    return compile(ast.fix_missing_locations(WithoutGenerators(tree).visit(tree)), file, "exec")
