package dev.carom.scenes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** A mapping whose keys are all known. */
final class Section {
    private final Value whole;
    private final Map<String, Node.Entry> entries;

    Section(Value whole, Map<String, Node.Entry> entries, List<String> known) {
        this.whole = whole;
        this.entries = entries;
        entries.forEach((key, entry) -> {
            if (!known.contains(key)) throw entry.keyPlace().error(unknownKey(key, known));
        });
    }

    private static String unknownKey(String key, List<String> known) {
        String start = key.split("[:= ]", 2)[0];
        if (known.contains(start)) {
            return "unknown key " + Words.quote(key) + "; put a colon and a space after " + Words.quote(start);
        }
        return Words.unknown("key", key, known);
    }

    /** The mapping itself, for errors that belong to no one key. */
    Value whole() {
        return whole;
    }

    /** Empty if the key is missing or null. */
    Optional<Value> get(String key) {
        Node.Entry entry = entries.get(key);
        if (entry == null || (entry.value() instanceof Node.Scalar scalar && scalar.isNull())) return Optional.empty();
        return Optional.of(new Value(key, entry.value()));
    }

    /** The example is a value that the key might have, for the error if it is missing. */
    Value require(String key, String example) {
        String article = key.matches("[aeiou].*") ? "an " : "a ";
        return get(key).orElseThrow(
                () -> whole.error(whole.name() + " needs " + article + key + ", as in " + key + ": " + example));
    }

    boolean has(String key) {
        return get(key).isPresent();
    }

    /** The mapping under that key, with no keys but those; an empty one if it is missing. */
    Section section(String key, List<String> known) {
        return get(key).map(value -> value.section(known)).orElseGet(() -> new Section(whole, Map.of(), known));
    }

    /** The mappings in the list under that key; none if it is missing. */
    List<Section> sections(String key, String itemName, List<String> known) {
        List<Value> items = get(key).map(list -> list.items(itemName)).orElse(List.of());
        return items.stream().map(item -> item.section(known)).toList();
    }

    /** An immutable thing as that key changes it, or as it was if the key is missing. A refusal is located there. */
    <T> T apply(String key, T thing, BiFunction<T, Value, T> change) {
        return get(key).map(value -> value.checked(() -> change.apply(thing, value)))
                .orElse(thing);
    }

    /** Refuses two keys that are rival ways to say one thing. */
    void refuseBoth(String one, String other) {
        if (has(one) && has(other)) {
            throw whole.error(whole.name() + " has both " + one + " and " + other + "; keep one");
        }
    }
}
