## The command line

cli-output-failed = Не удалось вывести результат: { $reason }
cli-none = Решений нет.
cli-unique = Решение единственное:
cli-multiple = Решений несколько. Одно из них:
cli-another = Другое:
cli-timeout = Время вышло раньше, чем нашёлся ответ.
cli-unknown-method = У головоломки «{ $kind }» нет метода «{ $method }». Укажите { $valid }.
