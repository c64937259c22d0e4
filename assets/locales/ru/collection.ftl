## Building a collection

collection-title = Сборник
collection-name = Название сборника
collection-add-open = Добавить из вкладки
collection-add-all = Весь открытый сборник
collection-add-files = Добавить файлы…
collection-add-new = Добавить новые…
collection-batch = Новые головоломки для сборника
collection-add-batch = Добавить
collection-added = Добавлена в сборник под № { $number }{ $twin ->
    [0] {""}
   *[other] , но повторяет № { $twin }
}
collection-is-empty = Добавьте любые головоломки. Потом из них можно напечатать брошюру или задания по вариантам либо показать их на уроке.
collection-list = Головоломки сборника, выбрана { $number } из { $count }
collection-up = Выше
collection-down = Ниже
collection-remove = Убрать
collection-replace = Взять изменения из вкладки
collection-clear = Начать заново
collection-puzzle-title = Название головоломки
collection-author = Автор
collection-notes = Заметки
collection-section = Новый раздел
collection-section-heading = название раздела
collection-method = Метод урока
collection-any-method = как во вкладке
collection-sort = По сложности
collection-introduce = Составитель и предисловие
collection-introduce-note = Составитель указан на обложке брошюры, а с предисловия она начинается.
collection-editor = Составитель
collection-introduction = Предисловие
collection-print = Печать…
collection-save = Сохранить…
collection-present = Вести урок
collection-open = Открыть копию
collection-checking = Проверяем…
collection-sound = { $count ->
    [1] Головоломка корректна
   *[other] Все корректны, повторов нет (всего { $count })
}
collection-doubted = Проверьте № { $numbers }
collection-about-file = { $name }: { $cause }
collection-full = Ничего не добавлено: в сборнике может быть не больше { $most } головоломок, а их стало бы { $count }.
