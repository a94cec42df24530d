package dev.carom.scenes.internal.load;

import dev.carom.Vec2;
import dev.carom.scenes.ViewSettings;
import dev.carom.scenes.internal.readers.BallReader;
import dev.carom.scenes.internal.readers.InputFiles;
import dev.carom.scenes.internal.readers.ViewReader;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlNodes;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The part of a scene that is not in its world, as a checkpoint keeps it: a scene of a title, a step and a view. */
public final class SceneNote {
    /** The name of the checkpoint's note. */
    public static final String NOTE = "scene";

    static final List<String> KEYS = List.of("title", "dt", "view");

    private SceneNote() {}

    /** What the view takes from the rest of the scene is worked out, so that the text stands alone. */
    public static String text(Node root, CheckedScene plan, InputFiles sprites, UnaryOperator<String> spritePaths) {
        YamlMapping scene = new YamlValue("a scene", root).mapping(SceneReader.KEYS);
        YamlMapping view = scene.mapping("view", ViewReader.KEYS);
        Node saved = scene.get("view").map(YamlValue::node).orElse(YamlNodes.empty());
        saved = YamlNodes.with(
                saved, "color_by", YamlNodes.word(plan.view().colorBy().name().toLowerCase(Locale.ROOT)));
        if (plan.view().region().isPresent()) saved = YamlNodes.with(saved, "region", region(plan.view()));
        if (view.has("click")) saved = YamlNodes.with(saved, "click", click(scene, view, sprites, spritePaths));
        Node whole = YamlNodes.with(YamlNodes.empty(), "title", YamlNodes.word(plan.title()));
        return YamlNodes.of(YamlNodes.with(YamlNodes.with(whole, "dt", YamlNodes.number(plan.dt())), "view", saved));
    }

    private static Node region(ViewSettings view) {
        ViewSettings.Rectangle region = view.region().orElseThrow();
        Node min = YamlNodes.pair(new Vec2(region.minX(), region.minY()));
        Node max = YamlNodes.pair(new Vec2(region.maxX(), region.maxY()));
        return YamlNodes.with(YamlNodes.with(YamlNodes.empty(), "min", min), "max", max);
    }

    private static Node click(YamlMapping scene, YamlMapping view, InputFiles sprites, UnaryOperator<String> spritePaths) {
        YamlMapping click = view.mapping("click", BallReader.SHARED_KEYS);
        YamlMapping material = scene.mapping("material", BallReader.MATERIAL_KEYS);
        Node saved = YamlNodes.empty();
        for (String key : BallReader.SHARED_KEYS) {
            YamlValue value = click.get(key).or(() -> material.get(key)).orElse(null);
            if (value == null) continue;
            Node node = key.equals("sprite") ? YamlNodes.word(spritePaths.apply(sprites.locate(value))) : value.node();
            saved = YamlNodes.with(saved, key, node);
        }
        return saved;
    }
}
