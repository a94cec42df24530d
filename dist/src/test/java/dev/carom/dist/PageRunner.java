package dev.carom.dist;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.World;
import dev.carom.scenes.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A program that reads one page of the manual, and does in its working folder what each block shows. */
final class PageRunner {
    private static final Path WORKING_FOLDER = Path.of("").toAbsolutePath();
    private static final int STEPS = 5;

    private @Nullable JShellSession java;

    public static void main(String[] arguments) throws IOException {
        Path page = Path.of(arguments[0]);
        PageRunner runner = new PageRunner();
        int failures = 0;
        for (CodeBlock block : new MarkdownPage(page).blocks()) {
            try {
                runner.run(block);
            } catch (Exception | AssertionError e) {
                System.err.println(page + ":" + block.line() + ": " + e.getMessage());
                failures++;
            }
        }
        System.exit(failures == 0 ? 0 : 1);
    }

    private void run(CodeBlock block) throws IOException, InterruptedException {
        Path file = WORKING_FOLDER.resolve(block.fileName());
        Files.writeString(file, block.text());
        switch (block.language()) {
            case "sh" -> runCommands(file);
            case "python" ->
                Shell.run(WORKING_FOLDER, "/usr/bin/python3 \"$1\"", file).succeeded();
            case "java" -> java().run(block.text());
            case "yaml" -> stepScene(Scene.load(file.toString()));
            case "processing" ->
                SketchRunner.run("Example", block.text(), Files.createTempDirectory(WORKING_FOLDER, "sketch"));
            case "xml" -> assertPartOfExamplePom(block.text());
            case "", "text", "json", "csv" -> {}
            default -> throw new AssertionError("there is no way to run " + block.language());
        }
    }

    private static void runCommands(Path script) throws IOException, InterruptedException {
        Shell done = Shell.run(WORKING_FOLDER, "set -x; source \"$1\" >/dev/null", script);
        assertTrue(done.status() == 0, "status " + done.status() + " from\n" + done.err());
    }

    private JShellSession java() {
        if (java == null) java = new JShellSession();
        return java;
    }

    private static void stepScene(Scene scene) {
        try (World world = scene.newWorld()) {
            for (int step = 0; step < STEPS; step++) world.step(scene.dt());
        }
    }

    private static void assertPartOfExamplePom(String xml) throws IOException {
        String pom = Files.readString(WORKING_FOLDER.resolve("examples/library/pom.xml"));
        assertTrue(pom.replaceAll("\\s", "").contains(xml.replaceAll("\\s", "")), "not in examples/library/pom.xml");
    }
}
