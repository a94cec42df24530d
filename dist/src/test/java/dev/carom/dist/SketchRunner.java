package dev.carom.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import processing.mode.java.preproc.PdePreprocessor;
import processing.mode.java.preproc.PreprocessorResult;

/** Does with a sketch what Processing's editor does, with only Processing's core and the library's zip to draw on. */
final class SketchRunner {
    static final String UNZIP_LIBRARY = "jar xf \"$ROOT/processing/target/carom.zip\"\n";

    private static final String COMPILE_AND_RUN = UNZIP_LIBRARY + """
            export CLASSPATH=".:carom/library/*:$2:$ROOT/dist/target/test-classes"
            javac -J-XX:TieredStopAtLevel=1 "$1.java"
            xvfb-run --auto-servernum java -XX:TieredStopAtLevel=1 dev.carom.dist.SketchDriver "$1"
            """;

    private SketchRunner() {}

    /** Fails unless the sketch compiles, runs and shows something that moves. */
    static void run(String name, String source, Path folder) throws IOException, InterruptedException {
        Files.writeString(folder.resolve(name + ".java"), toJava(name, source));
        Shell.run(folder, COMPILE_AND_RUN, name, coreJar()).succeeded();
    }

    private static synchronized String toJava(String name, String source) {
        StringWriter java = new StringWriter();
        PreprocessorResult result;
        try {
            // The method names an exception of a jar that is not published, so javac cannot call it.
            MethodType type = MethodType.methodType(PreprocessorResult.class, Writer.class, String.class);
            result = (PreprocessorResult) MethodHandles.lookup()
                    .findVirtual(PdePreprocessor.class, "write", type)
                    .invoke(PdePreprocessor.builderFor(name).setTabSize(2).build(), java, source);
        } catch (Throwable e) {
            throw new AssertionError("cannot preprocess " + name + ": " + e, e);
        }
        assertEquals(
                List.of(),
                result.getPreprocessIssues().stream()
                        .map(issue -> issue.getMsg())
                        .toList());
        return java.toString();
    }

    private static String coreJar() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.contains("/org/processing/core/"))
                .findAny()
                .orElseThrow();
    }
}
