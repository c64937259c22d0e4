## The command line

cli-entry = { $file }, головоломка { $index }
cli-output-failed = Не удалось вывести результат: { $reason }
cli-none = Решений нет.
cli-unique = Решение единственное:
cli-multiple = Решений несколько. Одно из них:
cli-another = Другое:
cli-forced = Во всех решениях совпадают эти клетки:
cli-spare = Можно убрать любое одно из условий: { $pieces }.
cli-nothing-spare = Лишних условий нет.
cli-conflict = { $count ->
    [1] Это условие невыполнимо
   *[other] Эти условия несовместимы
}: { $pieces }.
cli-rules-conflict = На поле такого размера правила невыполнимы при любых подсказках.
cli-timeout = Время вышло раньше, чем нашёлся ответ.
cli-unknown-method = У головоломки «{ $kind }» нет метода «{ $method }». Укажите { $valid }.
cli-other-kind = { $option } можно указывать только с --kind { $kind }.
cli-not-a-draft = В файле { $path } должна быть ровно одна головоломка «Небоскрёбы».
cli-bad-number = В { $flag } указано «{ $typed }», а здесь нужно целое число от { $least } до { $most }.
cli-key-step = [Ключевой шаг]
