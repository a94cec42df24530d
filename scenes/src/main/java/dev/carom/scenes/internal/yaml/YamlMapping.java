package dev.carom.scenes.internal.yaml;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** A mapping whose keys are all known. */
public final class YamlMapping {
    private final YamlValue asValue;
    private final Map<String, Node.Entry> entries;

    public YamlMapping(YamlValue whole, Map<String, Node.Entry> entries, List<String> known) {
        this.asValue = whole;
        this.entries = entries;
        entries.forEach((key, entry) -> {
            if (!known.contains(key)) throw entry.keyPlace().error(unknownKey(key, known));
        });
    }

    private static String unknownKey(String key, List<String> known) {
        String start = key.split("[:= ]", 2)[0];
        if (known.contains(start)) {
            return "unknown key " + Messages.quote(key) + "; put a colon and a space after " + Messages.quote(start);
        }
        return Messages.unknown("key", key, known);
    }

    /** The mapping itself, for errors that belong to no one key. */
    public YamlValue asValue() {
        return asValue;
    }

    /** Empty if the key is missing or null. */
    public Optional<YamlValue> get(String key) {
        Node.Entry entry = entries.get(key);
        if (entry == null || (entry.value() instanceof Node.Scalar scalar && scalar.isNull())) return Optional.empty();
        return Optional.of(new YamlValue(key, entry.value()));
    }

    /** The example is a value that the key might have, for the error if it is missing. */
    public YamlValue require(String key, String example) {
        String article = key.matches("[aeiou].*") ? "an " : "a ";
        return get(key).orElseThrow(() ->
                asValue.error(asValue.name() + " needs " + article + key + ", as in " + key + ": " + example));
    }

    public boolean has(String key) {
        return get(key).isPresent();
    }

    /** The mapping under that key, with no keys but those; an empty one if it is missing. */
    public YamlMapping mapping(String key, List<String> known) {
        return get(key).map(value -> value.mapping(known)).orElseGet(() -> new YamlMapping(asValue, Map.of(), known));
    }

    /** The mappings in the list under that key; none if it is missing. */
    public List<YamlMapping> mappings(String key, String itemName, List<String> known) {
        List<YamlValue> items = get(key).map(list -> list.items(itemName)).orElse(List.of());
        return items.stream().map(item -> item.mapping(known)).toList();
    }

    /** An immutable thing as that key changes it, or as it was if the key is missing. A refusal is located there. */
    public <T> T apply(String key, T thing, BiFunction<T, YamlValue, T> change) {
        return get(key).map(value -> value.checked(() -> change.apply(thing, value)))
                .orElse(thing);
    }

    /** Refuses two keys that are rival ways to say one thing. */
    public void refuseBoth(String one, String other) {
        if (has(one) && has(other)) {
            throw asValue.error(asValue.name() + " has both " + one + " and " + other + "; keep one");
        }
    }
}
