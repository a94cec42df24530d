package dev.carom.cli;

import dev.carom.cli.io.BaseCommand;
import dev.carom.cli.io.TextTable;
import dev.carom.scenes.Scene;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "scenes",
        description = "Lists the built-in scenes, or prints one as a file to start from.",
        footer = {"  carom scenes", "  carom scenes billiards > mine.yaml"})
final class ScenesCommand extends BaseCommand {
    @Parameters(paramLabel = "NAME", arity = "0..1", description = "The scene to print.")
    @Nullable
    String name;

    @Override
    protected void run() {
        out().print(name == null ? list() : Scene.builtInText(name));
    }

    private static String list() {
        TextTable table = new TextTable("ll");
        for (String builtIn : Scene.builtIns()) {
            table.row(builtIn, Scene.load(builtIn).title());
        }
        return table.toString();
    }
}
