// Reads the input for a learner's function, in the type that it takes, and prints its answer.
#include <cstdio>
#include <iostream>
#include <string>
#include <type_traits>
#include <vector>

namespace gridfall {

// On a longer row, printing a list at each step would take longer than all the rest.
constexpr int longest_printed = 500;

template <class> struct Parameter;
template <class T> struct Parameter<void(T)> {
    using Type = std::decay_t<T>;
};

template <class T> T item(std::string& word) {
    if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(std::stoi(word));
    } else if constexpr (std::is_pointer_v<T>) {
        return word.data();
    } else {
        return T(word.begin(), word.end());
    }
}

template <class T> void print(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        std::printf("%s ", std::to_string(value).c_str());
    } else if constexpr (std::is_pointer_v<T>) {
        std::puts(value);
    } else {
        std::puts(std::string(value.begin(), value.end()).c_str());
    }
}

struct Input {
    std::vector<std::string> words;
    int count = 0, width = 0, answer_count = -1;

    Input() {
        std::string word;
        std::getline(std::cin, word);
        while (std::cin >> word) {
            words.push_back(word);
        }
        count = static_cast<int>(words.size());
        width = static_cast<int>(words[0].size());
        if (count > longest_printed) {
            std::cout.setstate(std::ios::failbit);
            std::cerr.setstate(std::ios::failbit);
        }
    }

    // The function type has the learner's parameter as its only one.
    template <class Function> decltype(auto) items() {
        using List = typename Parameter<Function>::Type;
        if constexpr (std::is_pointer_v<List>) {
            return filled<std::vector<std::remove_const_t<std::remove_pointer_t<List>>>>().data();
        } else {
            return filled<List>();
        }
    }

    template <class List> List& filled() {
        static List list;
        for (std::string& word : words) {
            list.push_back(item<typename List::value_type>(word));
        }
        return list;
    }

    template <class Call> void answer(Call call) {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            std::cout.flush();
            std::puts("\n#nothing#");
        } else {
            const auto result = call();
            std::cout.flush();
            if constexpr (std::is_pointer_v<decltype(call())>) {
                std::puts(answer_count < 0 ? "\n#uncallable#" : "\n#answer#");
                for (int i = 0; i < answer_count; i++) {
                    print(result[i]);
                }
            } else {
                std::puts("\n#answer#");
                for (const auto& value : result) {
                    print(value);
                }
            }
            std::puts("\n#end#");
        }
    }
};

}  // namespace gridfall
