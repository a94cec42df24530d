package dev.carom.scenes;

import dev.carom.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The part of a scene that is not in its world, as a checkpoint keeps it: a scene of a title, a step and a view. */
final class SavedScene {
    /** The name of the checkpoint's note. */
    static final String NOTE = "scene";

    static final List<String> KEYS = List.of("title", "dt", "view");

    private SavedScene() {}

    /** What the view takes from the rest of the scene is worked out, so that the text stands alone. */
    static String text(Node root, Plan plan, Sprites sprites, UnaryOperator<String> spritePaths) {
        Section scene = new Value("a scene", root).section(SceneReader.KEYS);
        Section view = scene.section("view", ViewReader.KEYS);
        Node saved = scene.get("view").map(Value::node).orElse(NodeText.empty());
        saved = NodeText.with(
                saved, "color_by", NodeText.word(plan.view().colorBy().name().toLowerCase(Locale.ROOT)));
        if (plan.view().region().isPresent()) saved = NodeText.with(saved, "region", region(plan.view()));
        if (view.has("click")) saved = NodeText.with(saved, "click", click(scene, view, sprites, spritePaths));
        Node whole = NodeText.with(NodeText.empty(), "title", NodeText.word(plan.title()));
        return NodeText.of(NodeText.with(NodeText.with(whole, "dt", NodeText.number(plan.dt())), "view", saved));
    }

    private static Node region(ViewSettings view) {
        ViewSettings.Rectangle region = view.region().orElseThrow();
        Node min = NodeText.pair(new Vec2(region.minX(), region.minY()));
        Node max = NodeText.pair(new Vec2(region.maxX(), region.maxY()));
        return NodeText.with(NodeText.with(NodeText.empty(), "min", min), "max", max);
    }

    private static Node click(Section scene, Section view, Sprites sprites, UnaryOperator<String> spritePaths) {
        Section click = view.section("click", BallReader.SHARED_KEYS);
        Section material = scene.section("material", BallReader.MATERIAL_KEYS);
        Node saved = NodeText.empty();
        for (String key : BallReader.SHARED_KEYS) {
            Value value = click.get(key).or(() -> material.get(key)).orElse(null);
            if (value == null) continue;
            Node node = key.equals("sprite") ? NodeText.word(spritePaths.apply(sprites.locate(value))) : value.node();
            saved = NodeText.with(saved, key, node);
        }
        return saved;
    }
}
