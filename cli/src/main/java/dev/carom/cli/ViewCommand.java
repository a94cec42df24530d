package dev.carom.cli;

import dev.carom.World;
import dev.carom.cli.io.BaseCommand;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.OverlapWarning;
import dev.carom.cli.options.WorldConfig;
import dev.carom.cli.options.WorldOptions;
import dev.carom.scenes.Scene;
import dev.carom.viewer.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "view",
        description = "Opens a window on each scene. In a window, ? lists the keys and Q closes it.",
        footer = {
            "  carom view --balls 1M",
            "  carom view cradle billiards",
            "  carom view gas gas --window '2:gravity=[0,-1]' --window 2:title=Heavy"
        })
final class ViewCommand extends BaseCommand {
    private static final Pattern WINDOW_OVERRIDE = Pattern.compile("(\\d{1,9}):([^=]+)=(.*)", Pattern.DOTALL);

    @Parameters(paramLabel = "SCENE", description = WorldConfig.SCENE_HELP)
    List<String> names = new ArrayList<>();

    @Option(
            names = "--window",
            paramLabel = "N:KEY=VALUE",
            description = "Like --set, for the Nth window alone, counting from 1. May be repeated.")
    List<String> windowOverrides = new ArrayList<>();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Override
    protected void run() throws InterruptedException, ExecutionException {
        List<String> wanted = names.isEmpty() ? List.of(WorldConfig.DEFAULT_SCENE) : names;
        List<WorldConfig> configs = wanted.stream().map(options::config).toList();
        List<Scene> scenes =
                new ArrayList<>(configs.stream().map(WorldConfig::load).toList());
        for (String override : windowOverrides) apply(override, scenes);
        // Asking for the notes checks every scene's keys, so that a mistake in the last one flashes no windows.
        printNotes(scenes.stream().flatMap(scene -> scene.notes().stream()).toList());
        List<Viewer> windows = new ArrayList<>();
        try {
            for (int i = 0; i < scenes.size(); i++) windows.add(open(scenes.get(i), configs.get(i)));
            awaitAll(windows);
        } finally {
            windows.forEach(Viewer::close);
        }
    }

    private static void apply(String override, List<Scene> scenes) {
        Matcher parts = WINDOW_OVERRIDE.matcher(override);
        if (!parts.matches()) {
            throw Failure.badInput("--window takes N:KEY=VALUE, such as 2:title=Heavy, but got " + override);
        }
        int index = Integer.parseInt(parts.group(1)) - 1;
        if (index < 0 || index >= scenes.size()) {
            throw Failure.badInput("--window " + override + ": the windows count from 1 to " + scenes.size()
                    + "; name a scene for each");
        }
        scenes.set(index, scenes.get(index).with(parts.group(2), parts.group(3)));
    }

    private Viewer open(Scene scene, WorldConfig config) {
        OverlapWarning warning = new OverlapWarning(err(), config.scene());
        return Viewer.open(scene, playing -> {
            World world = playing.newWorld(config::applyTo);
            // The warning bears the name of this scene, and not of one that is picked in the window.
            return playing == scene ? warning.check(world) : world;
        });
    }

    /** Waits until every window has closed, or until any one of them fails. */
    private static void awaitAll(List<Viewer> windows) throws InterruptedException, ExecutionException {
        CompletionService<Viewer> closed = new ExecutorCompletionService<>(task -> new Thread(task).start());
        for (Viewer window : windows) closed.submit(window::await, window);
        for (int i = 0; i < windows.size(); i++) closed.take().get();
    }
}
