package dev.carom.cli.render;

import dev.carom.World;
import dev.carom.cli.io.BaseCommand;
import dev.carom.cli.io.Failure;
import dev.carom.cli.io.OutputValidator;
import dev.carom.cli.io.OverlapWarning;
import dev.carom.cli.options.LengthOptions;
import dev.carom.cli.options.NumberConverters;
import dev.carom.cli.options.WorldConfig;
import dev.carom.cli.options.WorldOptions;
import dev.carom.scenes.Scene;
import dev.carom.scenes.ViewSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description = {
            "Writes a picture or a video of a run, with no display.",
            "It plays ten seconds at the scene's speed unless told."
        },
        footer = {
            "  carom render galton --time 20 --out galton.png",
            "  carom render cradle --size 640x360 --fps 25 --out cradle.gif",
            "  carom render pile --set view.color_by=contact_force --out pile.mp4"
        })
public final class RenderCommand extends BaseCommand {
    private static final double DEFAULT_SECONDS = 10;
    private static final double DEFAULT_FPS = 30;
    /** A GIF counts in hundredths of a second, so this rate is even there. */
    private static final double DEFAULT_GIF_FPS = 25;

    private static final Pattern SIZE = Pattern.compile("(\\d{1,9}) ?[xX×] ?(\\d{1,9})");

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = WorldConfig.SCENE_HELP)
    String name = WorldConfig.DEFAULT_SCENE;

    @Option(
            names = "--out",
            paramLabel = "F",
            required = true,
            description = "A .png of the last frame, or a .gif or .mp4 (by ffmpeg) of the run. May be repeated.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels, such as 1280x720. Default: the scene's.")
    @Nullable
    String size;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = NumberConverters.PositiveTime.class,
            description = "Frames a second. Default: 30, or 25 for a .gif.")
    @Nullable
    Double fps;

    @Mixin
    LengthOptions length = new LengthOptions();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Override
    protected void run() throws IOException {
        // Java would otherwise connect to a DISPLAY, even one that is long gone, just to draw letters.
        System.getProperties().putIfAbsent("java.awt.headless", "true");

        WorldConfig config = options.config(name);
        Scene scene = config.load();
        new OutputValidator().protect(scene).check("--out", files, List.of(".png", ".gif", ".mp4"));
        printNotes(scene.notes());
        ViewSettings view = sized(scene.view());
        try (RenderJob job = new RenderJob(view, length.plan(scene.dt(), 0, defaultSteps(scene)))) {
            for (Path file : files) job.addOutput(file, fps != null ? fps : defaultFps(file));
            try (World world = scene.newWorld(config::applyTo)) {
                job.render(new OverlapWarning(err(), name).check(world), out());
            }
        }
    }

    private static double defaultFps(Path file) {
        return OutputValidator.hasExtension(file, ".gif") ? DEFAULT_GIF_FPS : DEFAULT_FPS;
    }

    private ViewSettings sized(ViewSettings view) {
        if (size == null) return view;
        Matcher sides = SIZE.matcher(size.strip());
        if (!sides.matches()) throw Failure.badInput("--size takes WIDTHxHEIGHT, such as 1280x720, but got " + size);
        return view.withSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    private static long defaultSteps(Scene scene) {
        return Math.max(1, Math.round(DEFAULT_SECONDS * scene.view().speed() / scene.dt()));
    }
}
