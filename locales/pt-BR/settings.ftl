command-preferences = Suas preferências: idioma, alto contraste, tabuleiro em texto, análises, lembretes, desafios, DMs

preferences-title = Suas preferências. Toque em uma para mudar.
preferences-shared = -# O adversário vê do mesmo jeito o tabuleiro que vocês dividem.
preference-language = **Idioma: { $name }** · como eu falo com você
preference-language-automatic = **Idioma: o mesmo do seu Discord** · como eu falo com você
preference-language-menu = Escolha um idioma
language-automatic = Automático
preference-high-contrast =
    { $on ->
        [yes] Alto contraste: sim
       *[no] Alto contraste: não
    }
    .about = peças lisas, com contorno, sobre azul
preference-text-board =
    { $on ->
        [yes] Tabuleiro em texto: sim
       *[no] Tabuleiro em texto: não
    }
    .about = a posição também por escrito, para leitores de tela
preference-reminders =
    { $on ->
        [yes] Lembretes: sim
       *[no] Lembretes: não
    }
    .about = uma menção quando uma partida lenta espera por você
preference-challenges =
    { $on ->
        [yes] Desafios: sim
       *[no] Desafios: não
    }
    .about = se podem desafiar você pelo nome
preference-dms =
    { $on ->
        [yes] DMs: sim
       *[no] DMs: não
    }
    .about = nas partidas lentas, o tabuleiro chega sempre que for sua vez
preference-details-first =
    { $on ->
        [yes] Detalhes primeiro: sim
       *[no] Detalhes primeiro: não
    }
    .about = a análise abre no gráfico e nos números, e não em um erro

command-privacy = Veja ou apague o que o Outflank guarda sobre você
command-privacy-export = Receba um arquivo com tudo o que o Outflank guarda sobre você
command-privacy-delete = Apague tudo o que o Outflank guarda sobre você; ele confirma antes

privacy-export = Aqui está tudo o que o Outflank guarda sobre você. Os horários são milissegundos desde 1970.
privacy-export-part = Aqui está o arquivo { $number } de { $files } com tudo o que o Outflank guarda sobre você. Os horários são milissegundos desde 1970.
privacy-alt = Seus dados, em JSON.
privacy-question = **Apagar todos os seus dados?** Você desiste das partidas em andamento, sai dos torneios e perde ratings, progresso contra o bot, sequência, puzzles resolvidos, votos e preferências em todos os servidores. Seus adversários ficam com as partidas, contra um jogador anônimo. Não tem volta.
privacy-deleted = Seus dados foram apagados. Se jogar de novo, você começa do zero.
privacy-kept = Nada foi apagado.
button-delete = Apagar
button-cancel = Cancelar

command-admin = Para moderadores
command-admin-abort = Encerre sem resultado uma partida em andamento neste servidor
    .game = O número da partida
command-admin-void = Anule o resultado de uma partida encerrada e recalcule os ratings do servidor
    .game = O número da partida
command-admin-settings = Veja ou mude os padrões deste servidor
    .clock = O relógio das partidas que não indicam um, como 5+3 ou 1d
    .threads = Se cada partida abre num tópico próprio
    .reminders = Se quem demora recebe lembretes nos canais deste servidor
    .puzzles = O canal onde postar o puzzle do dia, agora e todos os dias
    .language = O idioma das mensagens que todos veem (Automático: o dos jogadores)
    .private = Se partidas contra o bot, estatísticas, rankings e replays ficam privados aqui

admin-aborted = A partida #{ $game } foi encerrada, sem resultado.
admin-voided = O resultado da partida #{ $game } foi anulado.
admin-rerated = Os ratings deste servidor foram recalculados.
admin-settings = **Configurações deste servidor**
    `clock`: { $clock }, ou seja, { $meaning }
    { $threads ->
        [yes] `threads`: as partidas abrem num tópico próprio
       *[no] `threads`: as partidas abrem no canal
    }
    { $reminders ->
        [yes] `reminders`: quem demora recebe lembrete no canal
       *[no] `reminders`: ninguém recebe lembrete nos canais deste servidor
    }
admin-private =
    { $on ->
        [yes] `private`: partidas contra o bot, estatísticas, rankings e replays são privados
       *[no] `private`: partidas contra o bot, estatísticas, rankings e replays são públicos
    }
admin-puzzles-off = `puzzles`: o puzzle do dia não é postado
admin-puzzles-on = `puzzles`: o puzzle do dia é postado em { $channel }
admin-puzzles-gone = `puzzles`: ⚠️ parados, porque o canal não existe mais. Escolha outro.
admin-puzzles-forbidden = `puzzles`: ⚠️ parados, porque não posso postar em { $channel }. Deixe-me ver o canal e enviar mensagens nele, e escolha-o de novo.
admin-language = `language`: as mensagens que todos veem saem em { $name }
admin-language-automatic = `language`: as mensagens que todos veem saem no idioma dos jogadores, ou então no do servidor
button-stop-puzzles = Parar
