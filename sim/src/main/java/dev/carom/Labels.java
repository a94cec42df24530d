package dev.carom;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Column;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A string for each ball, as a column of numbers. A number never changes its meaning, so snapshots stay true. */
final class Labels {
    private static final int NONE = -1;

    final Column.Ints column;
    final List<String> texts = new ArrayList<>();
    private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();

    Labels(Balls balls) {
        column = balls.ints(false, NONE);
        numbers.defaultReturnValue(NONE);
    }

    @Nullable
    String get(int slot) {
        int number = column.get(slot);
        return number == NONE ? null : texts.get(number);
    }

    void set(int slot, @Nullable String text) {
        column.set(slot, text == null ? NONE : number(text));
    }

    int number(String text) {
        if (!numbers.containsKey(text)) {
            numbers.put(text, texts.size());
            texts.add(text);
        }
        return numbers.getInt(text);
    }
}
