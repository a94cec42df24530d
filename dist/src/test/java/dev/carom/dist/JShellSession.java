package dev.carom.dist;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.regex.Pattern;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/** Runs a page's Java in JShell, so that a block may be a fragment and may use what earlier ones declared. */
final class JShellSession {
    /** The imports and variables that every page may use without declaring them. */
    private static final String PRELUDE = """
            import dev.carom.*;
            import dev.carom.measure.*;
            import dev.carom.scenes.*;
            import dev.carom.viewer.*;
            import java.io.*;
            import java.nio.file.*;
            import java.util.*;
            import processing.core.*;
            World world = Scene.load("gas").withBalls(1000).newWorld();
            double dt = 1.0 / 60;
            """;

    private static final Pattern LARGE_COUNT = Pattern.compile("\\b(\\d{3}_000|\\d{1,3}_000_000)\\b");

    private final JShell shell = JShell.builder().executionEngine("local").build();

    JShellSession() {
        run(PRELUDE);
    }

    void run(String code) {
        String rest = LARGE_COUNT.matcher(code).replaceAll("2_000");
        while (true) {
            CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(rest);
            switch (next.completeness()) {
                case EMPTY -> {
                    return;
                }
                case COMPLETE, COMPLETE_WITH_SEMI, UNKNOWN ->
                    shell.eval(next.source()).forEach(this::check);
                default -> throw new AssertionError("not whole: " + rest);
            }
            rest = next.remaining();
        }
    }

    private void check(SnippetEvent event) {
        // The others are earlier snippets, which this one has replaced.
        if (event.causeSnippet() != null) return;
        String source = event.snippet().source().strip();
        if (event.exception() instanceof EvalException thrown) {
            throw new AssertionError(source + "\n" + thrown.getExceptionClassName() + ": " + thrown.getMessage());
        }
        if (event.exception() != null || event.status() != Snippet.Status.VALID) {
            String errors = shell.diagnostics(event.snippet())
                    .map(error -> error.getMessage(Locale.ROOT))
                    .collect(joining("\n"));
            throw new AssertionError(source + "\n" + (errors.isEmpty() ? "uses something undeclared" : errors));
        }
    }
}
