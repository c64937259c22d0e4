package supplied;

import java.util.AbstractMap;

/** As LeetCode supplies it: getKey, getValue, and equality by both. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
