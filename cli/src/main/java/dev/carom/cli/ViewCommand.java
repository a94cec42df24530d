package dev.carom.cli;

import dev.carom.cli.io.BaseCommand;
import dev.carom.cli.io.OverlapWarning;
import dev.carom.cli.options.Setup;
import dev.carom.cli.options.WorldOptions;
import dev.carom.scenes.Scene;
import dev.carom.viewer.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "view",
        description = "Opens a window on each scene. Q closes one.",
        footer = {"  carom view --balls 1M", "  carom view cradle billiards", "  carom view --set 'gravity=[0,-1]'"})
final class ViewCommand extends BaseCommand {
    @Parameters(paramLabel = "SCENE", description = Setup.SCENE_HELP)
    List<String> names = new ArrayList<>();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Override
    public void run() {
        List<String> wanted = names.isEmpty() ? List.of(Setup.DEFAULT_SCENE) : names;
        List<Setup> setups = wanted.stream().map(options::setup).toList();
        List<Scene> scenes = setups.stream().map(Setup::load).toList();
        // Asking for the titles checks every scene's keys, so that a mistake in the last one flashes no windows.
        List<String> titles = scenes.stream().map(Scene::title).toList();
        List<Viewer> windows = new ArrayList<>();
        try {
            for (int i = 0; i < scenes.size(); i++) windows.add(open(titles.get(i), scenes.get(i), setups.get(i)));
            awaitAll(windows);
        } finally {
            windows.forEach(Viewer::close);
        }
    }

    private Viewer open(String title, Scene scene, Setup setup) {
        OverlapWarning warning = new OverlapWarning(err(), setup.scene());
        return Viewer.open(title, () -> warning.check(scene.newWorld(setup::tune)), scene.dt(), scene.view());
    }

    /** Waits until every window has closed, or until any one of them fails. */
    private static void awaitAll(List<Viewer> windows) {
        Executor threadEach = task -> new Thread(task, "carom-await-window").start();
        CompletableFuture<Void> firstFailure = new CompletableFuture<>();
        List<CompletableFuture<Void>> closed = new ArrayList<>();
        for (Viewer window : windows) {
            closed.add(CompletableFuture.runAsync(window::await, threadEach).whenComplete((unused, failure) -> {
                if (failure != null) firstFailure.completeExceptionally(failure);
            }));
        }
        CompletableFuture.anyOf(firstFailure, CompletableFuture.allOf(closed.toArray(CompletableFuture[]::new)))
                .join();
    }
}
