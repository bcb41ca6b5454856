package shadeverse.sim.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Numbers each text as it is first met. */
final class Names {
    private final List<String> all = new ArrayList<>();
    private final TreeMap<String, Integer> indices = new TreeMap<>();

    int indexOf(String name) {
        Integer known = indices.get(name);
        if (known != null) {
            return known;
        }
        indices.put(name, all.size());
        all.add(name);
        return all.size() - 1;
    }

    /** -1 for one that no rule mentions. */
    int find(String name) {
        return indices.getOrDefault(name, -1);
    }

    String get(int index) {
        return all.get(index);
    }

    int size() {
        return all.size();
    }
}
