package dev.carom.scenes;

import java.util.List;
import java.util.Map;

/** Reads {@code view}. */
final class ViewReader {
    static final List<String> KEYS = List.of("size", "background", "color_by", "speed");

    private static final Map<String, ColorBy> COLORINGS = Map.of("speed", ColorBy.SPEED, "scene", ColorBy.SCENE);

    private ViewReader() {}

    /** A scene that colours any of its balls is shown in those colours unless it says otherwise. */
    static ViewSettings read(Section view, boolean hasColors) {
        ViewSettings usual = ViewSettings.DEFAULT;
        List<Integer> size = view.get("size").map(ViewReader::size).orElse(List.of(usual.width(), usual.height()));
        return new ViewSettings(
                size.get(0),
                size.get(1),
                view.get("background").map(Colors::read).orElse(usual.background()),
                view.get("color_by")
                        .map(word -> word.choice(COLORINGS))
                        .orElse(hasColors ? ColorBy.SCENE : usual.colorBy()),
                view.get("speed").map(Value::positive).orElse(usual.speed()));
    }

    private static List<Integer> size(Value value) {
        return value.pair("width", "height").stream()
                .map(side -> (int) side.whole(1, ViewSettings.LONGEST_SIDE))
                .toList();
    }
}
