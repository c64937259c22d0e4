import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Puts a call of the recorder before each statement of program.java, as the JDK's compiler parses it.
 * Every line keeps its number. The JDK's debugger would need a socket, which a confined program lacks.
 */
final class Probes {
    private static final String RECORDER = "gridfall.Recorder.";

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final TreeMap<Long, String> insertions = new TreeMap<>();
    /** The local variables in scope. */
    private final List<String> declared = new ArrayList<>();
    /** The variables that may have no value yet, which Java forbids to read. */
    private Set<String> unset = new HashSet<>();
    private int count;

    private Probes(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    public static void main(String[] arguments) throws IOException {
        Path path = Path.of("program.java");
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(path));
        Probes probes = new Probes(task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
        probes.members(probes.unit.getTypeDecls(), "");
        StringBuilder text = new StringBuilder(Files.readString(path));
        probes.insertions.descendingMap().forEach((at, words) -> text.insert(at.intValue(), words));
        Files.writeString(path, text);
    }

    private void members(List<? extends Tree> members, String owner) {
        for (Tree member : members) {
            if (member instanceof ClassTree) {
                members(((ClassTree) member).getMembers(), ((ClassTree) member).getSimpleName().toString());
            } else if (member instanceof MethodTree && ((MethodTree) member).getReturnType() != null) {
                method((MethodTree) member, owner);
            }
        }
    }

    private void method(MethodTree method, String owner) {
        BlockTree body = method.getBody();
        if (body == null) {
            return;
        }
        declared.clear();
        unset.clear();
        method.getParameters().forEach(it -> declared.add(it.getName().toString()));
        String self = method.getModifiers().getFlags().contains(Modifier.STATIC) ? "null" : "this";
        insert(start(body) + 1, RECORDER + "enter(" + self + ", " + owner + ".class); try {");
        statements(body.getStatements());
        insert(end(body) - 1, "} finally { " + RECORDER + "leave(); }");
    }

    private void statements(List<? extends StatementTree> statements) {
        int outer = declared.size();
        long latest = -1;
        for (StatementTree statement : statements) {
            // The variables of `int a, b;` start at the same place, and take one probe.
            if (start(statement) != latest && !(statement instanceof BlockTree)) {
                insert(start(statement), probe(statement) + ";");
            }
            latest = start(statement);
            inside(statement);
        }
        declared.subList(outer, declared.size()).clear();
    }

    /** A branch or a loop's body, which gets braces. Gives the variables that it leaves with no value. */
    private Set<String> branch(StatementTree statement, String first) {
        Set<String> before = new HashSet<>(unset);
        insert(start(statement), "{" + first);
        statements(List.of(statement));
        insert(end(statement), "}");
        Set<String> after = unset;
        unset = before;
        return after;
    }

    private void inside(StatementTree statement) {
        int outer = declared.size();
        if (statement instanceof VariableTree) {
            VariableTree variable = (VariableTree) statement;
            declared.add(variable.getName().toString());
            unset.remove(variable.getName().toString());
            if (variable.getInitializer() == null) {
                unset.add(variable.getName().toString());
            }
            return;
        } else if (statement instanceof ExpressionStatementTree) {
            ExpressionTree expression = ((ExpressionStatementTree) statement).getExpression();
            if (expression instanceof AssignmentTree) {
                unset.remove(((AssignmentTree) expression).getVariable().toString());
            }
        } else if (statement instanceof BlockTree) {
            statements(((BlockTree) statement).getStatements());
        } else if (statement instanceof LabeledStatementTree) {
            Set<String> before = new HashSet<>(unset);
            inside(((LabeledStatementTree) statement).getStatement());
            unset = before;
        } else if (statement instanceof IfTree) {
            IfTree choice = (IfTree) statement;
            Set<String> left = branch(choice.getThenStatement(), "");
            left.addAll(choice.getElseStatement() == null ? unset : branch(choice.getElseStatement(), ""));
            unset = left;
        } else if (statement instanceof TryTree) {
            perhaps(((TryTree) statement).getBlock().getStatements());
            ((TryTree) statement).getCatches().forEach(it -> perhaps(it.getBlock().getStatements()));
        } else if (statement instanceof SwitchTree) {
            ((SwitchTree) statement).getCases().forEach(it -> perhaps(it.getStatements()));
        } else {
            loop(statement);
        }
        declared.subList(outer, declared.size()).clear();
    }

    /** Statements that may not all run, so that what they assign does not count after them. */
    private void perhaps(List<? extends StatementTree> statements) {
        Set<String> before = new HashSet<>(unset);
        if (statements != null) {
            statements(statements);
        }
        unset = before;
    }

    private void loop(StatementTree statement) {
        if (statement instanceof WhileLoopTree) {
            WhileLoopTree loop = (WhileLoopTree) statement;
            branch(loop.getStatement(), test(loop.getCondition(), loop));
        } else if (statement instanceof DoWhileLoopTree) {
            DoWhileLoopTree loop = (DoWhileLoopTree) statement;
            branch(loop.getStatement(), test(loop.getCondition(), loop.getCondition()));
        } else if (statement instanceof ForLoopTree) {
            ForLoopTree loop = (ForLoopTree) statement;
            loop.getInitializer().forEach(this::inside);
            if (!loop.getUpdate().isEmpty()) {
                insert(start(loop.getUpdate().get(0)), probe(loop) + ", ");
            }
            branch(loop.getStatement(), loop.getUpdate().isEmpty() ? test(loop.getCondition(), loop) : "");
        } else if (statement instanceof EnhancedForLoopTree) {
            EnhancedForLoopTree loop = (EnhancedForLoopTree) statement;
            String turn = probe(loop) + ";";
            String last = probe(loop) + ";";
            declared.add(loop.getVariable().getName().toString());
            unset.remove(loop.getVariable().getName().toString());
            branch(loop.getStatement(), turn);
            insert(end(loop), last);
        }
    }

    /** Probes a loop's test. A test that is always true must stay a constant, so its probe is given for the body. */
    private String test(ExpressionTree test, Tree loop) {
        if (test == null || test.toString().matches("\\(*true\\)*")) {
            return probe(loop) + ";";
        }
        int brackets = test.getKind() == Tree.Kind.PARENTHESIZED && !(loop instanceof ForLoopTree) ? 1 : 0;
        insert(start(test) + brackets, probe(loop) + " && (");
        insert(end(test) - brackets, ")");
        return "";
    }

    private String probe(Tree tree) {
        List<String> names = new ArrayList<>(declared);
        names.removeAll(unset);
        long line = unit.getLineMap().getLineNumber(start(tree));
        String values = String.join(",", names);
        return RECORDER + "at(" + count++ + "," + line + ",\"" + values + "\",new Object[]{" + values + "})";
    }

    private void insert(long at, String words) {
        insertions.merge(at, words, String::concat);
    }

    private long start(Tree tree) {
        return positions.getStartPosition(unit, tree);
    }

    private long end(Tree tree) {
        return positions.getEndPosition(unit, tree);
    }
}
