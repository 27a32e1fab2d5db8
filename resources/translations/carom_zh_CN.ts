<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>missed at t = %1</source>
        <translation>t = %1 时漏检</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>Breakpoint: %1</source>
        <translation>断点：%1</translation>
    </message>
    <message>
        <source>%1 · shot</source>
        <translation>%1 · 子弹</translation>
    </message>
    <message>
        <source>%1 · %2 at the start</source>
        <translation>%1 · 初始 %2 个</translation>
    </message>
    <message>
        <source>%1 · every %2 s</source>
        <translation>%1 · 每 %2 秒</translation>
    </message>
    <message>
        <source>Time %L1 s</source>
        <translation>时间 %L1 秒</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>得分 %L1</translation>
    </message>
    <message>
        <source>Hit points %L1</source>
        <translation>生命值 %L1</translation>
    </message>
    <message>
        <source>Bodies %L1</source>
        <translation>刚体 %L1</translation>
    </message>
    <message>
        <source>You won in %L1 s</source>
        <translation>胜利！用时 %L1 秒</translation>
    </message>
    <message>
        <source>Game over: you survived %L1 s</source>
        <translation>游戏结束：坚持了 %L1 秒</translation>
    </message>
    <message>
        <source>F5 plays again, and the comma key steps back</source>
        <translation>按 F5 再玩一次，按逗号键后退一帧</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>%1 · stuck</source>
        <translation>%1 · 卡住</translation>
    </message>
    <message>
        <source>%1 · grounded</source>
        <translation>%1 · 着地</translation>
    </message>
    <message>
        <source>A player cannot stand at the start.</source>
        <translation>玩家无法站在起点。</translation>
    </message>
    <message>
        <source>No route to the end · dots: reachable ground</source>
        <translation>没有通往终点的路线 · 圆点：可到达的地面</translation>
    </message>
    <message>
        <source>Reachability is not known. The Problems panel says why.</source>
        <translation>可达性未知，原因见“问题”面板。</translation>
    </message>
    <message>
        <source>row 0 and column 0 are twice as wide</source>
        <translation>第 0 行和第 0 列的宽度是两倍</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不导出</translation>
    </message>
    <message numerus="yes">
        <source>server sees %Ln box(es)</source>
        <translation>
            <numerusform>服务器看到 %Ln 个包围盒</numerusform>
        </translation>
    </message>
    <message>
        <source>solid from every side</source>
        <translation>各个方向都阻挡</translation>
    </message>
    <message>
        <source>stands still</source>
        <translation>静止不动</translation>
    </message>
    <message>
        <source>swept rules stop here</source>
        <translation>扫掠规则停在这里</translation>
    </message>
    <message>
        <source>%1   %2</source>
        <translation>%1   %2</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 撞上 %2</translation>
    </message>
    <message>
        <source>%1 overlaps %2</source>
        <translation>%1 与 %2 重叠</translation>
    </message>
    <message>
        <source>%1 touches %2</source>
        <translation>%1 碰到 %2</translation>
    </message>
    <message>
        <source>%1 enters %2</source>
        <translation>%1 进入 %2</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation>%1 离开 %2</translation>
    </message>
    <message>
        <source>Filter contacts</source>
        <translation>筛选接触</translation>
    </message>
    <message>
        <source>Filter by name, id or kind</source>
        <translation>按名称、ID 或种类筛选</translation>
    </message>
    <message>
        <source>Contact log</source>
        <translation>接触日志</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>碰撞解释</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 上一个</translation>
    </message>
    <message>
        <source>Previous contact</source>
        <translation>上一个接触</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一个 ›</translation>
    </message>
    <message>
        <source>Next contact</source>
        <translation>下一个接触</translation>
    </message>
    <message>
        <source>Why did they collide?</source>
        <translation>为什么发生了碰撞？</translation>
    </message>
    <message>
        <source>Why did they not collide?</source>
        <translation>为什么没有碰撞？</translation>
    </message>
    <message>
        <source>contact %1 of %2</source>
        <translation>接触 %1/%2</translation>
    </message>
    <message>
        <source>Pause the run to see why things collide.</source>
        <translation>暂停运行，即可查看碰撞的原因。</translation>
    </message>
    <message>
        <source>Step or play: each frame explains the step that led to it.</source>
        <translation>请单步或播放：每一帧都会解释得到它的那一步。</translation>
    </message>
    <message>
        <source>Nothing collided in this frame. Click one object and Ctrl+click another to ask why not.</source>
        <translation>这一帧没有碰撞。单击一个对象，再 Ctrl+单击另一个，即可查看为什么没有碰撞。</translation>
    </message>
    <message>
        <source>The selection has no contact in this frame. Ctrl+click a second object to ask why not.</source>
        <translation>所选对象在这一帧没有接触。Ctrl+单击另一个对象，即可查看为什么没有碰撞。</translation>
    </message>
    <message>
        <source>Frame %1: </source>
        <translation>第 %1 帧：</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the explanation</source>
        <translation>复制解释</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>every layer</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Every Layer</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>by type</source>
        <translation>随类型</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>The history takes this much of its budget of %1.</source>
        <translation>运行历史占用的内存，其上限为 %1。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>broad</source>
        <translation>粗检测</translation>
    </message>
    <message>
        <source>narrow</source>
        <translation>精检测</translation>
    </message>
    <message>
        <source>response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>win</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>伤害 %1</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message numerus="yes">
        <source>safe for %n frame(s)</source>
        <translation>
            <numerusform>无敌 %n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2 touches %3: %4</source>
        <translation>%1. %2 碰到 %3：%4</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Set %1 in Rule %2</source>
        <translation>设置规则 %2 的“%1”</translation>
    </message>
    <message>
        <source>Differs from the ghost from frame %1</source>
        <translation>从第 %1 帧起与残影不一致</translation>
    </message>
    <message>
        <source>Differs from the recording from frame %1</source>
        <translation>从第 %1 帧起与录像不一致</translation>
    </message>
    <message>
        <source>The same as before, up to frame %1</source>
        <translation>到第 %1 帧为止与之前相同</translation>
    </message>
    <message>
        <source>As recorded, up to frame %1</source>
        <translation>到第 %1 帧为止与录像一致</translation>
    </message>
    <message>
        <source>Hold left</source>
        <translation>按住左</translation>
    </message>
    <message>
        <source>Hold right</source>
        <translation>按住右</translation>
    </message>
    <message>
        <source>Hold up</source>
        <translation>按住上</translation>
    </message>
    <message>
        <source>Hold down</source>
        <translation>按住下</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Jump in the next step</source>
        <translation>在下一步跳跃</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>simulating frame %1 of %2</source>
        <translation>正在计算第 %1 帧，共 %2 帧</translation>
    </message>
    <message>
        <source>frame %1 of %2 · %3 s</source>
        <translation>第 %1 / %2 帧 · %3 秒</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Breakpoints: %1</source>
        <translation>断点：%1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Go to the first frame that differs</source>
        <translation>转到第一个不一致的帧</translation>
    </message>
    <message>
        <source>Forget the run before the change</source>
        <translation>丢弃改动之前的那次运行</translation>
    </message>
    <message>
        <source>Stop Here</source>
        <translation>停在这里</translation>
    </message>
    <message>
        <source>Stop at the last frame that has been simulated</source>
        <translation>停在已算出的位置，不再继续</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>“%1” is not a whole number that fits 64 bits.</source>
        <translation>“%1”不是 64 位范围内的整数。</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>添加小球</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Place End</source>
        <translation>放置终点</translation>
    </message>
    <message>
        <source>Click the obstacle that should move, then the places that it travels to.</source>
        <translation>先单击要移动的障碍物，再依次单击它要经过的位置。</translation>
    </message>
    <message>
        <source>Remove Path</source>
        <translation>移除路径</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>That edge would cross the polygon&apos;s own outline.</source>
        <translation>这条边会与多边形自身的轮廓相交。</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>slipped through</source>
        <translation>穿了过去</translation>
    </message>
    <message>
        <source>Change Velocity</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>Draw Platform</source>
        <translation>绘制平台</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>绘制矩形</translation>
    </message>
    <message>
        <source>Draw Circle</source>
        <translation>绘制圆</translation>
    </message>
    <message>
        <source>That is outside the terrain, which starts at 0, 0. Map ▸ Terrain Size makes it larger.</source>
        <translation>那里在地形之外，地形从 0, 0 开始。可通过“地图 ▸ 地形大小”扩大地形。</translation>
    </message>
    <message>
        <source>Erase Terrain</source>
        <translation>擦除地形</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>绘制地形</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 格</translation>
    </message>
    <message>
        <source>This terrain has no cells to paint. Use Map ▸ Terrain Size to fix it.</source>
        <translation>这个地形没有可绘制的格子。可通过“地图 ▸ 地形大小”修复。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>A polygon needs at least three points.</source>
        <translation>多边形至少需要三个顶点。</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>移除顶点</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Break on Deep Overlap</source>
        <translation>深度重叠时中断</translation>
    </message>
    <message>
        <source>The depth must be a number, 0 or more.</source>
        <translation>深度必须是不小于 0 的数字。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>Brea&amp;kpoints</source>
        <translation>断点(&amp;K)</translation>
    </message>
    <message>
        <source>Break on the Selected &amp;Object or Pair</source>
        <translation>在所选的一个或一对对象上中断(&amp;O)</translation>
    </message>
    <message>
        <source>Break on Any &amp;Contact</source>
        <translation>发生任何接触时中断(&amp;C)</translation>
    </message>
    <message>
        <source>Break on Any &amp;Sensor</source>
        <translation>触发任何传感器时中断(&amp;S)</translation>
    </message>
    <message>
        <source>Break on &amp;Tunnelling</source>
        <translation>穿透时中断(&amp;T)</translation>
    </message>
    <message>
        <source>Break on &amp;Deep Overlap…</source>
        <translation>深度重叠时中断(&amp;D)…</translation>
    </message>
    <message>
        <source>Break on &amp;Jitter</source>
        <translation>抖动时中断(&amp;J)</translation>
    </message>
    <message>
        <source>Break on Being St&amp;uck</source>
        <translation>卡住时中断(&amp;U)</translation>
    </message>
    <message>
        <source>Break on &amp;Leaving the Map</source>
        <translation>离开地图时中断(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove All Breakpoints</source>
        <translation>移除所有断点(&amp;R)</translation>
    </message>
    <message>
        <source>Terrain Size</source>
        <translation>地形大小</translation>
    </message>
    <message>
        <source>&amp;Columns (along X)</source>
        <translation>X 方向列数(&amp;C)</translation>
    </message>
    <message>
        <source>That is %L1 cells, and the server refuses more than %L2.</source>
        <translation>共 %L1 个格子，而服务器拒绝加载超过 %L2 格的地形。</translation>
    </message>
    <message>
        <source>The map will have no terrain.</source>
        <translation>地图将没有地形。</translation>
    </message>
    <message>
        <source>Cells keep their place, and new ones are free. The server keeps players inside the terrain.</source>
        <translation>现有格子位置不变，新增的格子可以通行。服务器会把玩家限制在地形之内。</translation>
    </message>
    <message>
        <source>Resize Terrain</source>
        <translation>调整地形大小</translation>
    </message>
    <message>
        <source>Carom ended before these maps were saved:</source>
        <translation>Carom 退出时，这些地图尚未保存：</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1（截至 %2）</translation>
    </message>
    <message>
        <source>Restore Unsaved Maps</source>
        <translation>恢复未保存的地图</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销：%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做：%1(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>原位粘贴(&amp;L)</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>创建副本(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Clear Recent Files</source>
        <translation>清除最近打开的文件</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Side-View Map</source>
        <translation>新建横版地图(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Top-Down Map</source>
        <translation>新建俯视地图(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Sam&amp;ple</source>
        <translation>打开示例(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Import Level…</source>
        <translation>导入关卡(&amp;I)…</translation>
    </message>
    <message>
        <source>I&amp;mport Again…</source>
        <translation>重新导入(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Stress Test</source>
        <translation>压力测试</translation>
    </message>
    <message>
        <source>Pairs that tunnelled</source>
        <translation>发生穿透的对象</translation>
    </message>
    <message>
        <source>Show in a Copy</source>
        <translation>在副本中查看</translation>
    </message>
    <message>
        <source>Pairs that tunnel at %1 times the speed: %L2.</source>
        <translation>在 %1 倍速度下，有 %L2 对对象发生穿透。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Search Actions and Shortcuts…</source>
        <translation>搜索命令和快捷键(&amp;S)…</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>关于 Carom</translation>
    </message>
    <message>
        <source>Carom %1

A collision sandbox and map editor, built with Qt %2.</source>
        <translation>Carom %1

碰撞沙盒与地图编辑器，基于 Qt %2 构建。</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>关于 Carom(&amp;A)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layer and kind</source>
        <translation>图层和种类</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>插入(&amp;I)</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>插入%1</translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation>平台(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>矩形(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>圆(&amp;C)</translation>
    </message>
    <message>
        <source>B&amp;all</source>
        <translation>小球(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;haracter</source>
        <translation>角色(&amp;H)</translation>
    </message>
    <message>
        <source>Mask from Image</source>
        <translation>从图片生成遮罩</translation>
    </message>
    <message>
        <source>Insert Mask</source>
        <translation>插入遮罩</translation>
    </message>
    <message>
        <source>&amp;Mask from Image…</source>
        <translation>从图片生成遮罩(&amp;M)…</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>Set Reference Image</source>
        <translation>设置参考图</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>Map &amp;Settings</source>
        <translation>地图设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Terrain Size…</source>
        <translation>地形大小(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Reference Image…</source>
        <translation>参考图(&amp;R)…</translation>
    </message>
    <message>
        <source>Dismiss notice</source>
        <translation>关闭通知</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>对齐与分布(&amp;A)</translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>左对齐(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>水平居中(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>右对齐(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>顶对齐(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>垂直居中(&amp;M)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>底对齐(&amp;B)</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>水平均匀分布(&amp;H)</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>垂直均匀分布(&amp;V)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>向右旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>分组 %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Name a new group, or choose one:</source>
        <translation>输入新分组的名称，或选择已有分组：</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>分组(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消分组(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Combine Shapes</source>
        <translation>合并形状(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Split Shapes</source>
        <translation>拆分形状(&amp;S)</translation>
    </message>
    <message>
        <source>Make &amp;Body</source>
        <translation>转为刚体(&amp;B)</translation>
    </message>
    <message>
        <source>Make &amp;Obstacle</source>
        <translation>转为障碍物(&amp;O)</translation>
    </message>
    <message>
        <source>Show or Hide Own Hitbo&amp;x</source>
        <translation>显示或隐藏自身碰撞框(&amp;X)</translation>
    </message>
    <message>
        <source>Show dismissed problems</source>
        <translation>显示已忽略的问题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>boxes on the server: %L1</source>
        <translation>服务器上的包围盒：%L1</translation>
    </message>
    <message>
        <source>Dismissed: %L1</source>
        <translation>已忽略：%L1</translation>
    </message>
    <message>
        <source>Move log: %1</source>
        <translation>移动日志：%1</translation>
    </message>
    <message>
        <source>Merge Flush Boxes</source>
        <translation>合并贴合的包围盒</translation>
    </message>
    <message>
        <source>Boxes saved by merging: %L1.</source>
        <translation>合并后减少了 %L1 个包围盒。</translation>
    </message>
    <message>
        <source>No boxes of one type and height lie flush so as to make one box.</source>
        <translation>没有类型和高度相同、且相互贴合而能合成一个的包围盒。</translation>
    </message>
    <message>
        <source>Follow Move Log</source>
        <translation>跟踪移动日志</translation>
    </message>
    <message>
        <source>Open Move Log</source>
        <translation>打开移动日志</translation>
    </message>
    <message>
        <source>Move logs (*.jsonl *.ndjson *.log *.json *.txt);;All files (*)</source>
        <translation>移动日志 (*.jsonl *.ndjson *.log *.json *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Se&amp;rver</source>
        <translation>服务器(&amp;R)</translation>
    </message>
    <message>
        <source>Server &amp;View</source>
        <translation>服务器视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reachability</source>
        <translation>可达性(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Merge Flush Boxes</source>
        <translation>合并贴合的包围盒(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Open Move Log…</source>
        <translation>打开移动日志(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Follow Move Log…</source>
        <translation>跟踪移动日志(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close Move Log</source>
        <translation>关闭移动日志(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Rest&amp;art</source>
        <translation>重新开始(&amp;A)</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translation>前进一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一帧(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>%1 倍速</translation>
    </message>
    <message>
        <source>Go to Frame</source>
        <translation>转到指定帧</translation>
    </message>
    <message>
        <source>Frame:</source>
        <translation>帧：</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>转到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>转到末尾(&amp;E)</translation>
    </message>
    <message>
        <source>Go to &amp;Frame…</source>
        <translation>转到指定帧(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Next Contact of the Selection</source>
        <translation>所选对象的下一个接触(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Contact of the Selection</source>
        <translation>所选对象的上一个接触(&amp;P)</translation>
    </message>
    <message>
        <source>Step One &amp;Contact</source>
        <translation>前进一个接触(&amp;C)</translation>
    </message>
    <message>
        <source>Step One Contact &amp;Back</source>
        <translation>后退一个接触(&amp;B)</translation>
    </message>
    <message>
        <source>History Budget</source>
        <translation>运行历史内存上限</translation>
    </message>
    <message>
        <source>MiB for each run&apos;s history:</source>
        <translation>每次运行的历史可用内存（MiB）：</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>显示(&amp;H)</translation>
    </message>
    <message>
        <source>T&amp;rails</source>
        <translation>轨迹(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间轴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Explanation</source>
        <translation>碰撞解释(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Step Time</source>
        <translation>单步耗时(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Contact Log</source>
        <translation>接触日志(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>模拟(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cut the Run Here</source>
        <translation>在此处截断运行(&amp;C)</translation>
    </message>
    <message>
        <source>Save &amp;Recording…</source>
        <translation>保存录像(&amp;R)…</translation>
    </message>
    <message>
        <source>Stress &amp;Test</source>
        <translation>压力测试(&amp;T)</translation>
    </message>
    <message>
        <source>History B&amp;udget…</source>
        <translation>运行历史内存上限(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Edit Mode</source>
        <translation>编辑模式(&amp;E)</translation>
    </message>
    <message>
        <source>Si&amp;mulate Mode</source>
        <translation>模拟模式(&amp;M)</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近打开的文件</translation>
    </message>
    <message>
        <source>No maps yet</source>
        <translation>还没有地图</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>New side-view map</source>
        <translation>新建横版地图</translation>
    </message>
    <message>
        <source>New top-down map</source>
        <translation>新建俯视地图</translation>
    </message>
    <message>
        <source>Open a map…</source>
        <translation>打开地图…</translation>
    </message>
    <message>
        <source>Import a level…</source>
        <translation>导入关卡…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Carom</source>
        <translation>Carom</translation>
    </message>
    <message>
        <source>Draw a level, step its collisions, and export it for your server.</source>
        <translation>绘制关卡，逐帧查看碰撞，再导出给你的服务器。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>snap to objects</source>
        <translation>吸附到对象</translation>
    </message>
    <message>
        <source>snap off</source>
        <translation>吸附已关闭</translation>
    </message>
    <message>
        <source>snap %1</source>
        <translation>吸附 %1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click or drag to select · Shift adds · Ctrl+click goes through a stack · Arrows nudge · Ctrl+drag ignores snapping</source>
        <translation>单击或拖动以选择 · Shift 加选 · Ctrl+单击在重叠的对象间切换 · 方向键微移 · Ctrl+拖动不吸附</translation>
    </message>
    <message>
        <source>Edit Points</source>
        <translation>编辑顶点</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from corner to corner · Shift makes a square · Escape cancels</source>
        <translation>从一角拖到对角 · Shift 绘制正方形 · Esc 取消</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Drag from the centre outward · Escape cancels</source>
        <translation>从圆心向外拖动 · Esc 取消</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Click each corner · Enter or the first corner finishes · Backspace takes one back · Shift keeps to 45°</source>
        <translation>依次单击各顶点 · 按 Enter 或单击第一个顶点完成 · Backspace 撤回一个 · Shift 按 45° 对齐</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Click an obstacle, then each place that it travels to · Enter or a double click finishes</source>
        <translation>单击障碍物，再依次单击它要经过的位置 · 按 Enter 或双击完成</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Click to place a ball, or drag to give it a velocity · Shift keeps to 45°</source>
        <translation>单击放置小球，或拖动赋予初速度 · Shift 按 45° 对齐</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Click to place a character, which the keyboard drives in Simulate mode</source>
        <translation>单击放置角色，在模拟模式下可用键盘控制</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>地形画笔</translation>
    </message>
    <message>
        <source>Terrain Rectangle</source>
        <translation>地形矩形</translation>
    </message>
    <message>
        <source>Drag to block a rectangle of cells · Shift makes a square · Ctrl erases</source>
        <translation>拖动以阻挡一片矩形的格子 · Shift 绘制正方形 · Ctrl 擦除</translation>
    </message>
    <message>
        <source>Terrain Fill</source>
        <translation>地形填充</translation>
    </message>
    <message>
        <source>Click to block a connected area · Ctrl+click erases one</source>
        <translation>单击以阻挡一片连通区域 · Ctrl+单击擦除一片</translation>
    </message>
    <message>
        <source>Terrain Eraser</source>
        <translation>地形橡皮擦</translation>
    </message>
    <message>
        <source>Start Point</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click where players start</source>
        <translation>单击玩家出发的位置</translation>
    </message>
    <message>
        <source>End Point</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Click where the level ends</source>
        <translation>单击关卡结束的位置</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Drag to measure a distance · Shift keeps to 45° · Ctrl ignores snapping</source>
        <translation>拖动以测量距离 · Shift 按 45° 对齐 · Ctrl 不吸附</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>投射</translation>
    </message>
    <message>
        <source>Drag from free space to cast a ray, or from an object to see where its shape would stop</source>
        <translation>从空处拖动可投射射线，从对象上拖动可查看其形状会停在哪里</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Drag a move to see how the server judges it · Shift keeps to 45° · Ctrl ignores snapping</source>
        <translation>拖出一次移动，查看服务器如何判定 · Shift 按 45° 对齐 · Ctrl 不吸附</translation>
    </message>
    <message>
        <source>Walk as the Server</source>
        <translation>按服务器规则行走</translation>
    </message>
    <message>
        <source>Arrows or WASD walk under the server&apos;s rules · Click to put the player elsewhere · Escape ends</source>
        <translation>用方向键或 WASD 按服务器规则行走 · 单击可把玩家放到别处 · Esc 结束</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>加大画笔</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Make or open a map, or drop one on this window</source>
        <translation>新建或打开一张地图，或把地图拖放到此窗口</translation>
    </message>
    <message>
        <source>Arrows or WASD move the character · Space jumps · F9 pauses</source>
        <translation>方向键或 WASD 移动角色 · 空格跳跃 · F9 暂停</translation>
    </message>
    <message>
        <source>The . and , keys step · F7 steps by contact · Ctrl+click a second object to ask why not · Drag a body or a wall to try a change</source>
        <translation>按 . 和 , 键单步 · F7 按接触单步 · Ctrl+单击另一个对象查看为什么没有碰撞 · 拖动刚体或墙可试验改动</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置“%1”</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Hitboxes  F1</source>
        <translation>碰撞框  F1</translation>
    </message>
    <message>
        <source>Server view  F2</source>
        <translation>服务器视图  F2</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Grid Step</source>
        <translation>网格间距</translation>
    </message>
    <message>
        <source>The grid step must be a number from %1 to %2.</source>
        <translation>网格间距必须是 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>吸附(&amp;N)</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>吸附到网格(&amp;G)</translation>
    </message>
    <message>
        <source>Snap to &amp;Objects</source>
        <translation>吸附到对象(&amp;O)</translation>
    </message>
    <message>
        <source>Other Grid &amp;Step…</source>
        <translation>其他网格间距(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation>碰撞框(&amp;H)</translation>
    </message>
    <message>
        <source>Hit&amp;box Parts</source>
        <translation>碰撞框显示内容(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Shapes</source>
        <translation>形状(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bounding Boxes</source>
        <translation>包围盒(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contacts and Normals</source>
        <translation>接触点和法线(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Velocities</source>
        <translation>速度(&amp;V)</translation>
    </message>
    <message>
        <source>Broad-&amp;Phase Cells (while simulating)</source>
        <translation>模拟时的粗检测单元(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Normal Si&amp;ze</source>
        <translation>默认大小(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Fit Map</source>
        <translation>显示整张地图(&amp;F)</translation>
    </message>
    <message>
        <source>Fit S&amp;election</source>
        <translation>聚焦所选对象(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Filter Objects</source>
        <translation>筛选对象(&amp;F)</translation>
    </message>
    <message>
        <source>Go to &amp;Next Panel</source>
        <translation>转到下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>L&amp;anguage / 语言</source>
        <translation>语言 / L&amp;anguage</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>标尺(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>精灵(&amp;S)</translation>
    </message>
    <message>
        <source>Referen&amp;ce Image</source>
        <translation>参考图(&amp;C)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>下一个标签页(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>上一个标签页(&amp;V)</translation>
    </message>
    <message>
        <source>The character has left the map</source>
        <translation>角色已离开地图</translation>
    </message>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON 文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>F9 pauses · Shift+F9 goes back to editing</source>
        <translation>F9 暂停 · Shift+F9 回到编辑</translation>
    </message>
    <message>
        <source>Arrows or WASD move the character · F9 pauses</source>
        <translation>方向键或 WASD 移动角色 · F9 暂停</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 的全部</translation>
    </message>
    <message>
        <source>No verdict on the end. The Problems panel says why.</source>
        <translation>无法判定能否到达终点。原因见“问题”面板。</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>挡住去路</translation>
    </message>
    <message>
        <source>Too narrow</source>
        <translation>太窄</translation>
    </message>
    <message>
        <source>Jams here</source>
        <translation>卡在此处</translation>
    </message>
    <message>
        <source>Route: %L1 frames · dots: reachable ground</source>
        <translation>路线：%L1 帧 · 圆点：可到达的地面</translation>
    </message>
    <message>
        <source>it is missing, or is not a plain file</source>
        <translation>它不存在，或不是普通文件</translation>
    </message>
    <message>
        <source>Replace the File?</source>
        <translation>要替换文件吗？</translation>
    </message>
    <message>
        <source>%1

%2 If you replace it, all that it holds is lost, and that cannot be undone.</source>
        <translation>%1

%2替换后，其中的全部内容都会丢失，且无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>%1. %2 is crushed by %3: %4</source>
        <translation>%1. %2 被 %3 挤压：%4</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that tab first, or choose another name.</source>
        <translation>%1 已在另一个标签页中打开。请先关闭该标签页，或换一个名称。</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
    </message>
    <message>
        <source>Nothing tunnelled in %1 frames at %2 times the speed.</source>
        <translation>在 %2 倍速度下运行 %1 帧，没有发生穿透。</translation>
    </message>
    <message>
        <source>%1 at %2×</source>
        <translation>%1（%2 倍速度）</translation>
    </message>
    <message>
        <source>Stress test</source>
        <translation>压力测试</translation>
    </message>
    <message>
        <source>%1 · waiting</source>
        <translation>%1 · 等待中</translation>
    </message>
    <message>
        <source>Inside the group “%1” · Escape or a click outside leaves it</source>
        <translation>已进入组“%1” · 按 Esc 或单击组外可退出</translation>
    </message>
    <message>
        <source>%1 · double-click to enter</source>
        <translation>%1 · 双击进入</translation>
    </message>
    <message>
        <source>Copy by %1, %2 cells</source>
        <translation>复制，偏移 %1、%2 格</translation>
    </message>
    <message>
        <source>Move by %1, %2 cells</source>
        <translation>移动 %1、%2 格</translation>
    </message>
    <message>
        <source>Copy Terrain</source>
        <translation>复制地形</translation>
    </message>
    <message>
        <source>Move Terrain</source>
        <translation>移动地形</translation>
    </message>
    <message>
        <source>Select Terrain</source>
        <translation>选择地形</translation>
    </message>
    <message>
        <source>Drag to select cells, then drag them to move · Ctrl+drag copies · Arrows nudge · Delete clears</source>
        <translation>拖动以选择格子，再拖动即可移动 · Ctrl+拖动复制 · 方向键微移 · Delete 清除</translation>
    </message>
    <message>
        <source>Clear Terrain</source>
        <translation>清除地形</translation>
    </message>
    <message>
        <source>Select Group as One</source>
        <translation>整组选择</translation>
    </message>
    <message>
        <source>Select Members Singly</source>
        <translation>单独选择成员</translation>
    </message>
    <message>
        <source>Select Grou&amp;p as One</source>
        <translation>整组选择(&amp;P)</translation>
    </message>
    <message>
        <source>Un&amp;ion</source>
        <translation>并集(&amp;I)</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>并集</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>相减</translation>
    </message>
    <message>
        <source>Subtract Ne&amp;west from Others</source>
        <translation>从其余对象中减去最新的对象(&amp;W)</translation>
    </message>
    <message>
        <source>Type a number or a sum such as 3*0.5. To change each value from what it is now, type *1.2, /2, +=0.5, -=0.5 or 120%.</source>
        <translation>请输入数字，或 3*0.5 这样的算式。要在各自现有值的基础上修改，请输入 *1.2、/2、+=0.5、-=0.5 或 120%。</translation>
    </message>
    <message>
        <source>“%1” is not a number. %2</source>
        <translation>“%1”不是数字。%2</translation>
    </message>
    <message>
        <source>Ctrl+Enter applies it to both axes.</source>
        <translation>按 Ctrl+Enter 可同时应用于两个轴。</translation>
    </message>
    <message>
        <source>Drag to block cells · Shift draws a line · Ctrl erases · [ and ] change the size</source>
        <translation>拖动以阻挡格子 · Shift 绘制直线 · Ctrl 擦除 · [ 和 ] 调整大小</translation>
    </message>
    <message>
        <source>Drag to free cells · Shift draws a line · [ and ] change the size</source>
        <translation>拖动以清空格子 · Shift 绘制直线 · [ 和 ] 调整大小</translation>
    </message>
    <message>
        <source>Select All &amp;of This Type</source>
        <translation>选择所有同类型对象(&amp;O)</translation>
    </message>
    <message>
        <source>Arra&amp;y…</source>
        <translation>阵列(&amp;Y)…</translation>
    </message>
    <message>
        <source>Scale or Rotate Each…</source>
        <translation>分别缩放或旋转…</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Click or drag to place the centre</source>
        <translation>单击或拖动以放置圆心</translation>
    </message>
    <message>
        <source>Click or drag to where it should end</source>
        <translation>单击或拖动到阵列的终点</translation>
    </message>
    <message>
        <source>Scale or Rotate Each</source>
        <translation>分别缩放或旋转</translation>
    </message>
    <message>
        <source>Each object keeps its own centre</source>
        <translation>每个对象的中心保持不变</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Click again or hold for: %1</source>
        <translation>再次单击或长按可选择：%1</translation>
    </message>
    <message>
        <source>Enter applies · Escape cancels · Tab goes to the next setting</source>
        <translation>Enter 应用 · Esc 取消 · Tab 转到下一项设置</translation>
    </message>
    <message>
        <source>Obstacle, body or marker</source>
        <translation>障碍物、刚体或标记点</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Path points</source>
        <translation>路径点</translation>
    </message>
    <message>
        <source>Deleted parts</source>
        <translation>已删除的部件</translation>
    </message>
    <message>
        <source>Edit prefab</source>
        <translation>编辑预制体</translation>
    </message>
    <message>
        <source>While this is on, what you do to this instance changes the prefab and all its instances.</source>
        <translation>开启后，对此实例的修改会应用到预制体及其所有实例。</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Revert what differs from the prefab, or apply it to the prefab.</source>
        <translation>还原与预制体不同之处，或将其应用到预制体。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select every instance of this prefab.</source>
        <translation>选择此预制体的所有实例。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消关联</translation>
    </message>
    <message>
        <source>Make plain objects, which no longer follow the prefab.</source>
        <translation>变为普通对象，不再跟随预制体。</translation>
    </message>
    <message>
        <source>Its prefab is missing</source>
        <translation>其预制体已丢失</translation>
    </message>
    <message>
        <source>Several prefabs</source>
        <translation>多个预制体</translation>
    </message>
    <message>
        <source>Overrides: %1</source>
        <translation>覆盖：%1</translation>
    </message>
    <message>
        <source>No overrides</source>
        <translation>无覆盖</translation>
    </message>
    <message>
        <source>Editing every %1</source>
        <translation>正在编辑所有“%1”</translation>
    </message>
    <message>
        <source>Instance of %1</source>
        <translation>“%1”的实例</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>全部还原</translation>
    </message>
    <message>
        <source>Revert Overrides</source>
        <translation>还原覆盖</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>应用到预制体</translation>
    </message>
    <message>
        <source>Apply All to Prefab</source>
        <translation>全部应用到预制体</translation>
    </message>
    <message>
        <source>Apply Overrides to Prefab</source>
        <translation>将覆盖应用到预制体</translation>
    </message>
    <message>
        <source>Overrides the prefab</source>
        <translation>已覆盖预制体的值</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>Prefab commands</source>
        <translation>预制体命令</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置“%1”</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>放置预制体</translation>
    </message>
    <message>
        <source>Click to place the palette&apos;s prefab · X and Y flip it · Z and Shift+Z turn it · Ctrl ignores snapping</source>
        <translation>单击放置面板中选定的预制体 · X 和 Y 翻转 · Z 和 Shift+Z 旋转 · Ctrl 忽略吸附</translation>
    </message>
    <message>
        <source>There is no room for %1 here.</source>
        <translation>这里放不下“%1”。</translation>
    </message>
    <message>
        <source>Scatter %1</source>
        <translation>散布“%1”</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Scatter Brush</source>
        <translation>散布画笔</translation>
    </message>
    <message>
        <source>Drag to scatter the palette&apos;s prefab · Escape cancels the stroke</source>
        <translation>拖动以散布面板中选定的预制体 · Esc 取消这一笔</translation>
    </message>
    <message>
        <source>Name of the prefab:</source>
        <translation>预制体名称：</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>创建预制体</translation>
    </message>
    <message>
        <source>Rename Prefab</source>
        <translation>重命名预制体</translation>
    </message>
    <message>
        <source>New or updated prefabs: %1.</source>
        <translation>新增或更新的预制体：%1 个。</translation>
    </message>
    <message>
        <source>There are no new or changed prefabs.</source>
        <translation>没有新增或改动的预制体。</translation>
    </message>
    <message>
        <source>Bring In Prefabs</source>
        <translation>引入预制体</translation>
    </message>
    <message>
        <source>Maps (*.json);;All files (*)</source>
        <translation>地图 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a map other than this one.</source>
        <translation>请选择另一张地图。</translation>
    </message>
    <message>
        <source>&amp;Make Prefab…</source>
        <translation>创建预制体(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Edit Prefab</source>
        <translation>编辑预制体(&amp;E)</translation>
    </message>
    <message>
        <source>A&amp;dd to Prefab</source>
        <translation>添加到预制体(&amp;D)</translation>
    </message>
    <message>
        <source>Add to Prefab</source>
        <translation>添加到预制体</translation>
    </message>
    <message>
        <source>&amp;Revert Overrides</source>
        <translation>还原覆盖(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Apply Overrides to Prefab</source>
        <translation>将覆盖应用到预制体(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Select All Instances</source>
        <translation>选择所有实例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unlink from Prefab</source>
        <translation>取消与预制体的关联(&amp;U)</translation>
    </message>
    <message>
        <source>Prefab &amp;Palette</source>
        <translation>预制体面板(&amp;P)</translation>
    </message>
    <message>
        <source>Delete Prefab</source>
        <translation>删除预制体</translation>
    </message>
    <message>
        <source>Update Prefabs</source>
        <translation>更新预制体</translation>
    </message>
    <message>
        <source>&amp;Select the Chosen Prefab&apos;s Instances</source>
        <translation>选择选定预制体的实例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rename Prefab…</source>
        <translation>重命名预制体(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete Prefab</source>
        <translation>删除预制体(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Bring In Prefabs from a Map…</source>
        <translation>从地图引入预制体(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Update Prefabs from Their Maps</source>
        <translation>从来源地图更新预制体(&amp;U)</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记点</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记点</translation>
    </message>
    <message>
        <source>Click to place a marker, or drag to set the way that it faces · Ctrl ignores snapping</source>
        <translation>单击放置标记点，或拖动设置其朝向 · Ctrl 忽略吸附</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Drag out a zone, which reports what enters it and stops nothing · Escape cancels</source>
        <translation>拖动绘制区域，它会报告进入的对象，但不阻挡任何东西 · Esc 取消</translation>
    </message>
    <message>
        <source>Turn Marker</source>
        <translation>转动标记点</translation>
    </message>
    <message>
        <source>Mar&amp;ker</source>
        <translation>标记点(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>区域(&amp;Z)</translation>
    </message>
    <message>
        <source>Route: %1 · green: reachable by a player&apos;s centre</source>
        <translation>路线：%1 · 绿色：玩家中心可到达的范围</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>上升 %1</translation>
    </message>
    <message>
        <source>%1 too high</source>
        <translation>高出 %1</translation>
    </message>
    <message>
        <source>%1 too far</source>
        <translation>还差 %1</translation>
    </message>
    <message>
        <source>%1 out of reach</source>
        <translation>还差 %1</translation>
    </message>
    <message>
        <source>Met a player at %1</source>
        <translation>在 %1 碰到其他玩家</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>在 %1 受阻</translation>
    </message>
    <message>
        <source>Differs: logged end %1</source>
        <translation>不一致：日志中停在 %1</translation>
    </message>
    <message>
        <source>clear for %1</source>
        <translation>%1 内畅通</translation>
    </message>
    <message>
        <source>%1 after %2   normal %3</source>
        <translation>%2 处碰到 %1   法线 %3</translation>
    </message>
    <message>
        <source>%1   %2   %3</source>
        <translation>%1   %2   %3</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>Deeper than (%1):</source>
        <translation>重叠深度超过（%1）：</translation>
    </message>
    <message>
        <source>&amp;Rows (along %1)</source>
        <translation>%1 方向行数(&amp;R)</translation>
    </message>
    <message>
        <source>Cell &amp;size (%1)</source>
        <translation>格子大小（%1）(&amp;S)</translation>
    </message>
    <message>
        <source>Distance between grid lines (%1):</source>
        <translation>网格线的间距（%1）：</translation>
    </message>
    <message>
        <source>Grid Step %1</source>
        <translation>网格间距 %1</translation>
    </message>
    <message>
        <source>Count in Pixels</source>
        <translation>以像素为单位</translation>
    </message>
    <message>
        <source>The map now has %1 pixels to the metre. Map Settings has their scale and origin.</source>
        <translation>地图现在按每米 %1 像素计。可在“地图设置”中修改比例和原点。</translation>
    </message>
    <message>
        <source>The grid step must be a whole number of pixels from 1 to %1.</source>
        <translation>网格间距必须是 1 到 %1 之间的整数像素。</translation>
    </message>
    <message>
        <source>Co&amp;unt in Pixels</source>
        <translation>以像素为单位(&amp;U)</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Switch between metres and pixels</source>
        <translation>在米和像素之间切换</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Drag a line or a box to draw a platform · Shift keeps it thin · With Slope on, drag along its top at any angle</source>
        <translation>拖出一条线或一个矩形来绘制平台 · Shift 保持为薄板 · 打开“斜坡”后，可沿顶面以任意角度拖动</translation>
    </message>
    <message>
        <source>Draw Slope</source>
        <translation>绘制斜坡</translation>
    </message>
    <message>
        <source>Click a polygon, a wall or a moving platform · Drag a point to move it, or a dot to add one · Double-click a point to remove it</source>
        <translation>单击多边形、墙或移动平台 · 拖动顶点可移动，拖动小圆点可添加 · 双击顶点可移除</translation>
    </message>
    <message>
        <source>Move Opening</source>
        <translation>移动开口</translation>
    </message>
    <message>
        <source>Resize Opening</source>
        <translation>调整开口宽度</translation>
    </message>
    <message>
        <source>Remove Opening</source>
        <translation>移除开口</translation>
    </message>
    <message>
        <source>Add Opening</source>
        <translation>添加开口</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>Click a wall to add an opening · Drag an opening or one of its jambs · Double-click one to remove it</source>
        <translation>单击墙以添加开口 · 拖动开口或它的一侧 · 双击开口将其移除</translation>
    </message>
    <message>
        <source>Draw Wall</source>
        <translation>绘制墙</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>绘制房间</translation>
    </message>
    <message>
        <source>Draw Ring</source>
        <translation>绘制环形墙</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Click each point, or drag a straight wall · Enter finishes, and the first point closes it · Shift keeps to 45°</source>
        <translation>依次单击各点，或拖出一段直墙 · 按 Enter 完成，单击起点则闭合 · Shift 限定为 45°</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Drag from corner to corner · Shift makes a square · Click a wall to add an opening</source>
        <translation>从一角拖到对角 · Shift 画正方形 · 单击墙以添加开口</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形墙</translation>
    </message>
    <message>
        <source>Drag from the centre outward · Click a wall to add an opening</source>
        <translation>从圆心向外拖动 · 单击墙以添加开口</translation>
    </message>
    <message>
        <source>Pre&amp;fab</source>
        <translation>预制体(&amp;F)</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Place and shape</source>
        <translation>位置与形状</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Height and export</source>
        <translation>高度与导出</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Start and end</source>
        <translation>起点与终点</translation>
    </message>
    <message>
        <source>Play area</source>
        <translation>游戏区域</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Section: %1</source>
        <translation>分区：%1</translation>
    </message>
    <message>
        <source>swept rules</source>
        <translation>扫掠规则</translation>
    </message>
    <message>
        <source>stride %1</source>
        <translation>采样步长 %1</translation>
    </message>
    <message>
        <source>Boxes: %L1 · %3 · shaded: closed to the centre of a player of radius %2</source>
        <translation>包围盒：%L1 · %3 · 阴影：半径为 %2 的玩家，其中心无法进入</translation>
    </message>
    <message>
        <source>solids (%L1)</source>
        <translation>实体（%L1）</translation>
    </message>
    <message>
        <source>blocked cells (%L1)</source>
        <translation>阻挡的格子（%L1）</translation>
    </message>
    <message>
        <source>markers (%L1)</source>
        <translation>标记点（%L1）</translation>
    </message>
    <message>
        <source>zones (%L1)</source>
        <translation>区域（%L1）</translation>
    </message>
    <message>
        <source>bodies (%L1)</source>
        <translation>刚体（%L1）</translation>
    </message>
    <message>
        <source>names (%L1)</source>
        <translation>名称（%L1）</translation>
    </message>
    <message>
        <source>custom properties (%L1)</source>
        <translation>自定义属性（%L1）</translation>
    </message>
    <message>
        <source>exact shapes (%L1)</source>
        <translation>精确形状（%L1）</translation>
    </message>
    <message>
        <source>one-way flags (%L1)</source>
        <translation>单向设置（%L1）</translation>
    </message>
    <message>
        <source>platforms&apos; paths (%L1)</source>
        <translation>平台的路径（%L1）</translation>
    </message>
    <message>
        <source>bodies&apos; physics (%L1)</source>
        <translation>刚体的物理属性（%L1）</translation>
    </message>
    <message>
        <source>game rules (%L1)</source>
        <translation>游戏规则（%L1）</translation>
    </message>
    <message>
        <source>sprites (%L1)</source>
        <translation>精灵（%L1）</translation>
    </message>
    <message>
        <source>notes (%L1)</source>
        <translation>备注（%L1）</translation>
    </message>
    <message>
        <source>the start and the end</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>Keeps: %1.</source>
        <translation>保留：%1。</translation>
    </message>
    <message>
        <source>Leaves out nothing.</source>
        <translation>不省略任何内容。</translation>
    </message>
    <message>
        <source>Leaves out: %1.</source>
        <translation>省略：%1。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>matching: %L1</source>
        <translation>匹配：%L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: All</source>
        <translation>%1：全部</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Dismiss All</source>
        <translation>全部忽略</translation>
    </message>
    <message>
        <source>Move log</source>
        <translation>移动日志</translation>
    </message>
    <message>
        <source>F12 brings the panels back.</source>
        <translation>按 F12 恢复面板。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hide All Panels</source>
        <translation>隐藏所有面板(&amp;H)</translation>
    </message>
    <message>
        <source>P&amp;lay from Here</source>
        <translation>从此处试玩(&amp;L)</translation>
    </message>
    <message>
        <source>Play from There Aga&amp;in</source>
        <translation>从上次的位置重玩(&amp;I)</translation>
    </message>
    <message>
        <source>Follo&amp;w with the Camera</source>
        <translation>镜头跟随(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>小地图(&amp;M)</translation>
    </message>
    <message>
        <source>%1 up · %2 far</source>
        <translation>高 %1 · 远 %2</translation>
    </message>
    <message>
        <source>Draw Ladder</source>
        <translation>绘制梯子</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Drag a line or a box from the foot of the ladder to its top · Shift keeps it narrow</source>
        <translation>从梯子底部到顶部拖出一条线或一个矩形 · Shift 保持窄梯</translation>
    </message>
    <message>
        <source>Arrows or WASD walk and climb · Space jumps · F9 pauses</source>
        <translation>方向键或 WASD 行走和攀爬 · 空格跳跃 · F9 暂停</translation>
    </message>
    <message>
        <source>Make Platformer</source>
        <translation>改为平台跳跃角色</translation>
    </message>
    <message>
        <source>The map now has gravity, which a top-down character ignores.</source>
        <translation>地图现在有了重力，但俯视角色不受重力影响。</translation>
    </message>
    <message>
        <source>Make It a Platformer</source>
        <translation>改为平台跳跃角色</translation>
    </message>
    <message>
        <source>exact sweep</source>
        <translation>精确扫掠</translation>
    </message>
    <message>
        <source>The capture has no frame yet.</source>
        <translation>捕获中还没有帧。</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Choose a finding, or click one object and Ctrl+click another to ask how near they came.</source>
        <translation>选择一项发现，或单击一个对象再按住 Ctrl 单击另一个，查看它们最近时相距多远。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近处</translation>
    </message>
    <message>
        <source>Go to the frame in which the two were nearest</source>
        <translation>转到两者相距最近的帧</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Bad frame</source>
        <translation>无效帧</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Frames: %L1</source>
        <translation>帧数：%L1</translation>
    </message>
    <message>
        <source>Other lines skipped: %L1</source>
        <translation>跳过的其他行：%L1</translation>
    </message>
    <message>
        <source>Bad frames: %L1</source>
        <translation>无效帧：%L1</translation>
    </message>
    <message>
        <source>Findings not listed: %L1</source>
        <translation>未列出的发现：%L1</translation>
    </message>
    <message>
        <source>Frames too crowded to test movers against each other: %L1</source>
        <translation>因过于拥挤而未检测运动对象之间碰撞的帧：%L1</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>&amp;Findings</source>
        <translation>发现(&amp;F)</translation>
    </message>
    <message>
        <source>frame %1 of %2</source>
        <translation>第 %1 帧，最后为第 %2 帧</translation>
    </message>
    <message>
        <source>Break on Any &amp;Finding</source>
        <translation>出现任何发现时中断(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Follow a Capture…</source>
        <translation>跟踪捕获(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a Capture o&amp;ver This Map…</source>
        <translation>在此地图上打开捕获(&amp;V)…</translation>
    </message>
    <message>
        <source>Capture a&amp;nd Findings</source>
        <translation>捕获与发现(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一项发现(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一项发现(&amp;P)</translation>
    </message>
    <message>
        <source>Show the Game &amp;Live</source>
        <translation>实时显示游戏(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Follow the File</source>
        <translation>跟踪文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Make a Map from This Frame</source>
        <translation>用此帧生成地图(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+F8 goes to the next finding · The . and , keys step · Ctrl+click a second object to ask how near they came</source>
        <translation>Ctrl+F8 转到下一项发现 · . 和 , 键单步 · 按住 Ctrl 单击第二个对象可查看两者最近时的距离</translation>
    </message>
    <message>
        <source>Debug a sample game</source>
        <translation>调试示例游戏</translation>
    </message>
    <message>
        <source>Live  Ctrl+L</source>
        <translation>实时  Ctrl+L</translation>
    </message>
    <message>
        <source>Make a map from this frame</source>
        <translation>用此帧生成地图</translation>
    </message>
    <message numerus="yes">
        <source>%L1 selected in view: server sees %Ln box(es)</source>
        <translation>
            <numerusform>视图中已选 %L1 个：服务器看到 %Ln 个包围盒</numerusform>
        </translation>
    </message>
    <message>
        <source>ladder flags (%L1)</source>
        <translation>梯子设置（%L1）</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>A sensor reports what enters it, stops nothing, and is not exported. Points become markers.</source>
        <translation>传感器会报告进入它的对象，不阻挡任何东西，也不会被导出。点会成为标记。</translation>
    </message>
    <message>
        <source>LDtk&apos;s built-in icons are not in the project, so they are not drawn</source>
        <translation>LDtk 的内置图标不在项目中，因此不会绘制</translation>
    </message>
    <message>
        <source>art layers</source>
        <translation>美术图层</translation>
    </message>
    <message>
        <source>Art layers</source>
        <translation>美术图层</translation>
    </message>
    <message>
        <source>Show or hide the layers of the level&apos;s art</source>
        <translation>显示或隐藏关卡美术的图层</translation>
    </message>
    <message>
        <source>Art opacity</source>
        <translation>美术不透明度</translation>
    </message>
    <message>
        <source>Fade the level&apos;s art</source>
        <translation>淡化关卡美术</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>The level that this map was imported from cannot be read. %1</source>
        <translation>无法读取此地图的来源关卡。%1</translation>
    </message>
    <message>
        <source>Some of the level&apos;s art is not drawn. %1</source>
        <translation>部分关卡美术未绘制。%1</translation>
    </message>
    <message>
        <source>%1 now differs from what was imported. Importing it again keeps your own edits.</source>
        <translation>%1 与导入时已有不同。重新导入会保留你自己的修改。</translation>
    </message>
    <message>
        <source>pairs tested %L1 · contacts %L2 · asleep %L3 · %4</source>
        <translation>检测 %L1 对 · 接触 %L2 · 休眠 %L3 · %4</translation>
    </message>
    <message>
        <source>S&amp;leepers</source>
        <translation>休眠的物体(&amp;L)</translation>
    </message>
    <message>
        <source>ours</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>ours: deleted</source>
        <translation>我方：已删除</translation>
    </message>
    <message>
        <source>theirs: deleted</source>
        <translation>对方：已删除</translation>
    </message>
    <message>
        <source>Cannot Compare the Maps</source>
        <translation>无法比较地图</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>from %1 (dashed) to this map</source>
        <translation>从 %1（虚线）到当前地图</translation>
    </message>
    <message>
        <source>from %1, as it last could be read</source>
        <translation>对比 %1 最后一次可读取的版本</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the comparison</source>
        <translation>关闭比较</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>比较(&amp;W)</translation>
    </message>
    <message>
        <source>The Version on &amp;Disk</source>
        <translation>与磁盘上的版本比较(&amp;D)</translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation>与其他文件比较(&amp;F)…</translation>
    </message>
    <message numerus="yes">
        <source>A merge left %Ln conflict(s). Choose ours or theirs under Problems, and then the map can be exported.</source>
        <translation>
            <numerusform>合并留下了 %Ln 处冲突。请在“问题”中选择我方或对方的版本，之后才能导出地图。</numerusform>
        </translation>
    </message>
    <message>
        <source>from the version on disk (dashed) to this map</source>
        <translation>从磁盘上的版本（虚线）到当前地图</translation>
    </message>
    <message>
        <source>%1 rests against %2</source>
        <translation>%1 紧靠着 %2</translation>
    </message>
    <message>
        <source>only %L1 of %L2</source>
        <translation>仅 %L2 个中的 %L1 个</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
</context>
<context>
    <name>carom::editor::ActionSearch</name>
    <message>
        <source>Search actions</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Matching actions</source>
        <translation>匹配的命令</translation>
    </message>
    <message>
        <source>%1 ▸ %2</source>
        <translation>%1 ▸ %2</translation>
    </message>
    <message>
        <source>No action matches</source>
        <translation>没有匹配的命令</translation>
    </message>
</context>
<context>
    <name>carom::editor::Canvas</name>
    <message>
        <source>Map canvas</source>
        <translation>地图画布</translation>
    </message>
</context>
<context>
    <name>carom::editor::CanvasInput</name>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
</context>
<context>
    <name>carom::editor::CaptureFeed</name>
    <message>
        <source>The file does not exist. Waiting for the game to write it.</source>
        <translation>文件不存在。正在等待游戏写入。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>%1 The file is no longer followed.</source>
        <translation>%1已停止跟踪该文件。</translation>
    </message>
</context>
<context>
    <name>carom::editor::ChangeList</name>
    <message>
        <source>List of changes</source>
        <translation>差异列表</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
</context>
<context>
    <name>carom::editor::Checker</name>
    <message>
        <source>Dismiss Problem</source>
        <translation>忽略问题</translation>
    </message>
    <message>
        <source>Restore Problem</source>
        <translation>恢复问题</translation>
    </message>
    <message>
        <source>%1 The fix was not made.</source>
        <translation>%1未进行修复。</translation>
    </message>
    <message>
        <source>The fix was not made, because you undid an edit meanwhile.</source>
        <translation>未进行修复，因为其间你撤销了一次编辑。</translation>
    </message>
    <message>
        <source>The fix was not made, because that problem has changed or gone.</source>
        <translation>未进行修复，因为该问题已改变或不复存在。</translation>
    </message>
</context>
<context>
    <name>carom::editor::Comparison</name>
    <message>
        <source>%1 The comparison was closed.</source>
        <translation>%1比较已关闭。</translation>
    </message>
    <message>
        <source>The list is still catching up with your last edit. Try again.</source>
        <translation>列表还在根据你刚才的修改更新，请再试一次。</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>撤回</translation>
    </message>
</context>
<context>
    <name>carom::editor::CustomForm</name>
    <message>
        <source>New property</source>
        <translation>新属性</translation>
    </message>
    <message>
        <source>Type a name to add one</source>
        <translation>输入名称即可添加</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>To change each number from what it is now, type *1.2, /2, +=0.5, -=0.5 or 120%.</source>
        <translation>要在各自现有值的基础上修改，请输入 *1.2、/2、+=0.5、-=0.5 或 120%。</translation>
    </message>
</context>
<context>
    <name>carom::editor::ExportDialog</name>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>每次保存时再次导出(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Go server: strict JSON, with every shape as boxes</source>
        <translation>Go 服务器：严格的 JSON，所有形状都转为包围盒(&amp;G)</translation>
    </message>
    <message>
        <source>E&amp;xtended: the same JSON, with more keys for your game</source>
        <translation>扩展：同样的 JSON，另加供游戏使用的键(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Tiled: a .tmx or .tmj in pixels, for pygame, Ebiten and others</source>
        <translation>Tiled：以像素为单位的 .tmx 或 .tmj，供 pygame、Ebiten 等使用(&amp;T)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj);;All files (*)</source>
        <translation>Tiled 地图 (*.tmx *.tmj);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>请输入文件名。</translation>
    </message>
    <message>
        <source>That is the name of a Tiled map. Choose Tiled, or end it in .json.</source>
        <translation>这是 Tiled 地图的文件名。请选择 Tiled，或以 .json 结尾。</translation>
    </message>
</context>
<context>
    <name>carom::editor::FollowedLog</name>
    <message>
        <source>The log cannot be read: %1.</source>
        <translation>无法读取日志：%1。</translation>
    </message>
    <message>
        <source>The log is missing, or is not a plain file.</source>
        <translation>日志不存在，或不是普通文件。</translation>
    </message>
    <message>
        <source>Lines skipped: %L1</source>
        <translation>已跳过 %L1 行</translation>
    </message>
    <message>
        <source>%1 The log is no longer read.</source>
        <translation>%1已停止读取日志。</translation>
    </message>
</context>
<context>
    <name>carom::editor::ImportDialog</name>
    <message>
        <source>no terrain</source>
        <translation>无地形</translation>
    </message>
    <message>
        <source>terrain %L1 × %L2</source>
        <translation>地形 %L1 × %L2</translation>
    </message>
    <message>
        <source>%1 · %2 · solid obstacles %L3 · sensors %L4</source>
        <translation>%1 · %2 · 实体障碍物 %L3 · 传感器 %L4</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>&amp;Update %1, keeping what was added in Carom</source>
        <translation>更新 %1，保留在 Carom 中添加的内容(&amp;U)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>&amp;Pixels per metre</source>
        <translation>每米像素数(&amp;P)</translation>
    </message>
    <message>
        <source>Unticked rows are not imported.</source>
        <translation>未勾选的内容不会导入。</translation>
    </message>
    <message>
        <source>%1, so that a tile is a metre</source>
        <translation>%1，即一个图块为一米</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Pixels per metre must be a number from %1 to %2.</source>
        <translation>每米像素数必须是 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>&amp;Confirm the guess</source>
        <translation>确认猜测(&amp;C)</translation>
    </message>
    <message>
        <source>Otherwise the map warns of the guess until you confirm it in Problems.</source>
        <translation>否则地图会一直就此猜测发出警告，直到你在“问题”中确认。</translation>
    </message>
    <message>
        <source>Confirm the guess</source>
        <translation>确认猜测</translation>
    </message>
    <message>
        <source>Side view, with a platformer</source>
        <translation>横版，带平台跳跃角色</translation>
    </message>
    <message>
        <source>Top-down, with a character</source>
        <translation>俯视，带角色</translation>
    </message>
    <message>
        <source>None: only the colliders</source>
        <translation>无：只导入碰撞体</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>A view gives the map its gravity, the level&apos;s pixels, and a character to play.</source>
        <translation>选择视角后，地图会获得重力、关卡的像素坐标和一个可操作的角色。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视角(&amp;V)</translation>
    </message>
</context>
<context>
    <name>carom::editor::Inspector</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Set Custom Property</source>
        <translation>设置自定义属性</translation>
    </message>
    <message>
        <source>Remove Custom Property</source>
        <translation>移除自定义属性</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置“%1”</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Add Terrain…</source>
        <translation>添加地形…</translation>
    </message>
    <message>
        <source>Terrain: %1 × %2 cells…</source>
        <translation>地形：%1 × %2 格…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>nothing selected</source>
        <translation>未选择对象</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>obstacle</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>live, frame %1</source>
        <translation>实时，第 %1 帧</translation>
    </message>
    <message>
        <source>%L1 objects</source>
        <translation>%L1 个对象</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>标记点</translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelImporter</name>
    <message>
        <source>Import Level</source>
        <translation>导入关卡</translation>
    </message>
    <message>
        <source>Cannot Import Again</source>
        <translation>无法重新导入</translation>
    </message>
    <message>
        <source>%1 is no longer there. Choose the file with Import Level, and tick Update.</source>
        <translation>%1 已不存在。请通过“导入关卡”选择文件，并勾选“更新”。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>Levels (%1);;All files (*)</source>
        <translation>关卡 (%1);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>carom::editor::MainWindow</name>
    <message>
        <source>%1[*] — Carom</source>
        <translation>%1[*] — Carom</translation>
    </message>
    <message>
        <source>Carom</source>
        <translation>Carom</translation>
    </message>
    <message>
        <source>Insert Mask</source>
        <translation>插入遮罩</translation>
    </message>
</context>
<context>
    <name>carom::editor::MapExporter</name>
    <message>
        <source>Cannot Export the Map</source>
        <translation>无法导出地图</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>导出已取消，未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written, because the server would refuse or misread this map:

%1</source>
        <translation>服务器会拒绝或误读这张地图，因此未写入任何内容：

%1</translation>
    </message>
    <message>
        <source>Exported to %1. Boxes: %2.</source>
        <translation>已导出到 %1，共 %2 个包围盒。</translation>
    </message>
    <message>
        <source>Merge and Export Again</source>
        <translation>合并后再次导出</translation>
    </message>
    <message>
        <source>Merge Flush Boxes</source>
        <translation>合并贴合的包围盒</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>保存录像</translation>
    </message>
    <message>
        <source>Cannot Save the Recording</source>
        <translation>无法保存录像</translation>
    </message>
    <message>
        <source>That is the file of an open map. Choose another name.</source>
        <translation>这是一张已打开的地图的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Saved frames 0 to %1 as %2</source>
        <translation>已将第 0 到 %1 帧保存为 %2</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>正在录制</translation>
    </message>
    <message>
        <source>Exported to %1. Objects: %2.</source>
        <translation>已导出到 %1。对象数：%2。</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>It asks for an export to %1 on every save. Export there once to allow that.</source>
        <translation>它要求每次保存时导出到 %1。手动导出到该处一次即可允许。</translation>
    </message>
    <message>
        <source>%1 is open in another tab.</source>
        <translation>%1 已在另一个标签页中打开。</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>已保存。%1</translation>
    </message>
    <message>
        <source>The map was saved, but not exported. %1</source>
        <translation>地图已保存，但未导出。%1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message numerus="yes">
        <source>The map still has %Ln merge conflict(s). Choose ours or theirs under Problems, and then export it.</source>
        <translation>
            <numerusform>地图仍有 %Ln 处合并冲突。请在“问题”中选择我方或对方的版本，然后再导出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::MapOpener</name>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Open Maps</source>
        <translation>打开地图</translation>
    </message>
    <message>
        <source>Cannot Import the Level</source>
        <translation>无法导入关卡</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Cannot Open the Map</source>
        <translation>无法打开地图</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>已取消打开。</translation>
    </message>
    <message>
        <source>Maps, recordings, captures and levels (%1 *.jsonl);;All files (*)</source>
        <translation>地图、录像、捕获和关卡 (%1 *.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Follow a Capture</source>
        <translation>跟踪捕获</translation>
    </message>
    <message>
        <source>Open a Capture</source>
        <translation>打开捕获</translation>
    </message>
    <message>
        <source>Captures (*.jsonl *.json *.log *.txt);;All files (*)</source>
        <translation>捕获 (*.jsonl *.json *.log *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1，第 %2 帧</translation>
    </message>
    <message>
        <source>Cannot Make the Map</source>
        <translation>无法生成地图</translation>
    </message>
    <message>
        <source>Making a map</source>
        <translation>正在生成地图</translation>
    </message>
    <message>
        <source>Cannot Open the Capture</source>
        <translation>无法打开捕获</translation>
    </message>
</context>
<context>
    <name>carom::editor::MapRestorer</name>
    <message>
        <source>Carom cannot keep a recovery copy, so save often. %1</source>
        <translation>Carom 无法保留恢复副本，请经常保存。%1</translation>
    </message>
    <message>
        <source>Cannot Restore the Map</source>
        <translation>无法恢复地图</translation>
    </message>
    <message>
        <source>The file on disk is newer than this restored copy. Save As keeps both.</source>
        <translation>磁盘上的文件比这份恢复的副本更新。使用“另存为”可同时保留两者。</translation>
    </message>
</context>
<context>
    <name>carom::editor::MapSaver</name>
    <message>
        <source>Save Map</source>
        <translation>保存地图</translation>
    </message>
    <message>
        <source>Cannot Save the Map</source>
        <translation>无法保存地图</translation>
    </message>
    <message>
        <source>%1

The file on disk is as it was, and your changes are still here.</source>
        <translation>%1

磁盘上的文件保持原样，你的修改也仍然都在。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>The save was cancelled, and the file is as it was.</source>
        <translation>保存已取消，文件保持原样。</translation>
    </message>
</context>
<context>
    <name>carom::editor::MapTab</name>
    <message>
        <source>No contact was found in that direction.</source>
        <translation>在该方向上没有找到接触。</translation>
    </message>
    <message>
        <source>The history is full. Raise its budget in the Simulation menu, or start again.</source>
        <translation>运行历史已满。请在“模拟”菜单中调高其内存上限，或重新开始。</translation>
    </message>
    <message>
        <source>The file changed on disk and cannot be opened, so the map stays as it is.
%1</source>
        <translation>磁盘上的文件已更改且无法打开，因此地图保持不变。
%1</translation>
    </message>
    <message>
        <source>Another program changed this file, and you have unsaved changes. Reloading can be undone.</source>
        <translation>其他程序修改了此文件，而你有未保存的修改。重新加载可以撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>%1 The run was stopped, and the map is as it was.</source>
        <translation>%1运行已停止，地图保持原样。</translation>
    </message>
    <message>
        <source>An image is not drawn. %1</source>
        <translation>有一张图片未能绘制。%1</translation>
    </message>
    <message>
        <source>The map has no character to play. Press K and click to place one.</source>
        <translation>地图中没有可操控的角色。按 K 后单击即可放置一个。</translation>
    </message>
    <message>
        <source>There is no room for the character there.</source>
        <translation>那里容不下角色。</translation>
    </message>
    <message>
        <source>A bad frame was left out, and Findings lists any others. %1</source>
        <translation>已略去一个无效帧，其余的列在“发现”中。%1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>carom::editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Click or drag to go there</source>
        <translation>单击或拖动以前往该处</translation>
    </message>
</context>
<context>
    <name>carom::editor::MoveLogPanel</name>
    <message>
        <source>Only differing</source>
        <translation>只看不一致</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Stopped moves</source>
        <translation>受阻的移动</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the log</source>
        <translation>关闭日志</translation>
    </message>
    <message>
        <source>Moves %L1 · players %L2 · stopped %L3</source>
        <translation>移动 %L1 · 玩家 %L2 · 受阻 %L3</translation>
    </message>
    <message>
        <source>%1 · no ends logged</source>
        <translation>%1 · 未记录停止位置</translation>
    </message>
    <message>
        <source>%1 · differing %L2</source>
        <translation>%1 · 不一致 %L2</translation>
    </message>
</context>
<context>
    <name>carom::editor::ObjectList</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Hide Group</source>
        <translation>隐藏分组</translation>
    </message>
    <message>
        <source>Show Group</source>
        <translation>显示分组</translation>
    </message>
    <message>
        <source>Lock Group</source>
        <translation>锁定分组</translation>
    </message>
    <message>
        <source>Unlock Group</source>
        <translation>解锁分组</translation>
    </message>
    <message>
        <source>&amp;Show Group</source>
        <translation>显示分组(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide Group</source>
        <translation>隐藏分组(&amp;H)</translation>
    </message>
    <message>
        <source>Un&amp;lock Group</source>
        <translation>解锁分组(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lock Group</source>
        <translation>锁定分组(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rename Group</source>
        <translation>重命名分组(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消分组(&amp;U)</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消分组</translation>
    </message>
    <message>
        <source>Select Group as One</source>
        <translation>整组选择</translation>
    </message>
    <message>
        <source>Select Members Singly</source>
        <translation>单独选择成员</translation>
    </message>
    <message>
        <source>Whether the group is selected, moved and copied as one</source>
        <translation>是否将此组作为整体选择、移动和复制</translation>
    </message>
    <message>
        <source>Select &amp;Members Singly</source>
        <translation>单独选择成员(&amp;M)</translation>
    </message>
    <message>
        <source>Select Group as &amp;One</source>
        <translation>整组选择(&amp;O)</translation>
    </message>
</context>
<context>
    <name>carom::editor::ObjectListModel</name>
    <message>
        <source>Platforms</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>重命名分组</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记点</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>无类型</translation>
    </message>
</context>
<context>
    <name>carom::editor::ObjectsPanel</name>
    <message>
        <source>Filter by name, type or id</source>
        <translation>按名称、类型或 ID 筛选</translation>
    </message>
    <message>
        <source>Filter objects</source>
        <translation>筛选对象</translation>
    </message>
    <message>
        <source>Enter selects all that match</source>
        <translation>按 Enter 选中所有匹配项</translation>
    </message>
</context>
<context>
    <name>carom::editor::PanelDock</name>
    <message>
        <source>Unfold the panel</source>
        <translation>展开面板</translation>
    </message>
    <message>
        <source>Fold the panel</source>
        <translation>收起面板</translation>
    </message>
</context>
<context>
    <name>carom::editor::PanelTab</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>carom::editor::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>%1: All %L2 of This Kind</source>
        <translation>%1：全部 %L2 个同类问题</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Dismiss All %L1 of This Kind</source>
        <translation>忽略全部 %L1 个同类问题</translation>
    </message>
    <message>
        <source>Restore All %L1 of This Kind</source>
        <translation>恢复全部 %L1 个同类问题</translation>
    </message>
</context>
<context>
    <name>carom::editor::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel task</source>
        <translation>取消任务</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>carom::editor::TimelineBar</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
</context>
<context>
    <name>carom::editor::ViewControls</name>
    <message>
        <source>Select a body or a moving platform for the camera to follow.</source>
        <translation>请选择一个刚体或移动平台，让镜头跟随。</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>正在跟随 %1</translation>
    </message>
    <message>
        <source>Shift+F follows %1</source>
        <translation>按 Shift+F 跟随 %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::Workspace</name>
    <message>
        <source>Open maps</source>
        <translation>已打开的地图</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file again with the UTF-8 encoding.</source>
        <translation>文本不是 UTF-8 编码。请以 UTF-8 编码重新保存文件。</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before its JSON does.</source>
        <translation>文件不完整：JSON 尚未结束，文件就结束了。</translation>
    </message>
    <message>
        <source>JSON allows no trailing comma before a closing bracket. Remove the comma.</source>
        <translation>JSON 不允许在右括号前有多余的逗号。请删除这个逗号。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON 的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>One JSON object has more than the limit of %1 keys.</source>
        <translation>某个 JSON 对象的键超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 JSON values.</source>
        <translation>文件中的 JSON 值超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Expected an object in braces, but found %1.</source>
        <translation>此处应为花括号括起的对象，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected a list, but found %1.</source>
        <translation>此处应为列表，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected text in quotes, but found %1.</source>
        <translation>此处应为带引号的文本，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected a number, but found %1.</source>
        <translation>此处应为数字，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected a whole number that fits 64 bits, but found %1.</source>
        <translation>此处应为 64 位范围内的整数，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected true or false, but found %1.</source>
        <translation>此处应为 true 或 false，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected one of %1, but found %2.</source>
        <translation>此处应为 %1 之一，实际为 %2。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>Give either &quot;%1&quot; or &quot;%2&quot;, not both.</source>
        <translation>“%1”和“%2”只能给出其中一个。</translation>
    </message>
    <message>
        <source>The list is longer than the limit of %1 items.</source>
        <translation>列表超过了 %1 项的上限。</translation>
    </message>
    <message>
        <source>This JSON is not a map: it has no &quot;obstacles&quot;, &quot;terrain&quot;, &quot;startPoint&quot; or &quot;carom&quot; key.</source>
        <translation>这个 JSON 不是地图：其中没有“obstacles”“terrain”“startPoint”或“carom”键。</translation>
    </message>
    <message>
        <source>The map is in format %1, and this Carom reads formats up to %2. Open it with a newer Carom.</source>
        <translation>地图的格式版本为 %1，而当前 Carom 最高只能读取版本 %2。请用更新的 Carom 打开。</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 超出范围：必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>A map can hold at most %1 objects.</source>
        <translation>一张地图最多容纳 %1 个对象。</translation>
    </message>
    <message>
        <source>A terrain can hold at most %1 cells.</source>
        <translation>地形最多容纳 %1 个格子。</translation>
    </message>
    <message>
        <source>A map can use at most %1 collision layers.</source>
        <translation>一张地图最多使用 %1 个碰撞层。</translation>
    </message>
    <message>
        <source>A map can hold at most %1 rules.</source>
        <translation>一张地图最多容纳 %1 条规则。</translation>
    </message>
    <message>
        <source>A polygon needs 3 to %1 points, an area, and edges that do not cross or touch each other.</source>
        <translation>多边形需要 3 到 %1 个顶点，面积不能为零，各边不能相交或相触。</translation>
    </message>
    <message>
        <source>A mask needs rows of equal length, made of &quot;#&quot; and &quot;.&quot;, with at least one &quot;#&quot; and at most %1 pixels.</source>
        <translation>遮罩的各行必须等长，由“#”和“.”组成，至少有一个“#”，且不超过 %1 个像素。</translation>
    </message>
    <message>
        <source>The plane&apos;s axes are x and z, but this has a y and no z. Write z for the axis that runs up the screen.</source>
        <translation>平面的坐标轴是 x 和 z，但这里只有 y 而没有 z。屏幕上向上的轴请写作 z。</translation>
    </message>
    <message>
        <source>Expected a colour such as &quot;#ff8a65&quot;, but found %1.</source>
        <translation>此处应为“#ff8a65”这样的颜色，实际为 %1。</translation>
    </message>
    <message>
        <source>The bounds of obstacle %1 do not match its shape. Carom uses the shape, and saving mends the bounds.</source>
        <translation>障碍物 %1 的包围盒与其形状不符。Carom 以形状为准，保存时会修正包围盒。</translation>
    </message>
    <message>
        <source>This key means nothing here. The keys are %1.</source>
        <translation>这个键在此处没有意义。可用的键有：%1。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; in %2 means nothing there, so it has no effect.</source>
        <translation>%2 中的键“%1”在该处没有意义，因此不起作用。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; in %2 means nothing there, so it has no effect. Was &quot;%3&quot; meant?</source>
        <translation>%2 中的键“%1”在该处没有意义，因此不起作用。是否想写“%3”？</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>移除键</translation>
    </message>
    <message>
        <source>The server refuses this file because it starts with a byte-order mark. Saving or exporting mends it.</source>
        <translation>文件以字节顺序标记（BOM）开头，服务器会拒绝加载。保存或导出即可修复。</translation>
    </message>
    <message>
        <source>The server refuses this file because %1 is written as %2. Saving or exporting mends it.</source>
        <translation>%1 写成了 %2，服务器会拒绝加载此文件。保存或导出即可修复。</translation>
    </message>
    <message>
        <source>The server refuses this file because of how %3 values are written, the first being %1, written as %2. Saving or exporting mends them.</source>
        <translation>有 %3 个值的写法会让服务器拒绝加载此文件，第一个是 %1，写成了 %2。保存或导出即可修复。</translation>
    </message>
    <message>
        <source>The server would silently drop this Unity export&apos;s terrain of %1 × %2 cells. Saving or exporting writes it in the form that the server reads.</source>
        <translation>服务器会静默丢弃这份 Unity 导出文件中 %1 × %2 格的地形。保存或导出时会将其写成服务器能读取的形式。</translation>
    </message>
    <message>
        <source>The terrain is %1 × %2 cells, and the server refuses more than %3.</source>
        <translation>地形为 %1 × %2 格，而服务器拒绝加载超过 %3 格的地形。</translation>
    </message>
    <message>
        <source>The terrain&apos;s size is %1 × %2, so the server finds every player outside it.</source>
        <translation>地形大小为 %1 × %2，因此服务器会判定所有玩家都在地形之外。</translation>
    </message>
    <message>
        <source>The terrain&apos;s height is %1, but the number of rows in its data is %2. The server crashes when a player gets there.</source>
        <translation>地形的高度为 %1，但其数据有 %2 行。玩家走到那里时服务器会崩溃。</translation>
    </message>
    <message>
        <source>The terrain&apos;s width is %1, but the length of row %2 is %3. The server crashes when a player gets there.</source>
        <translation>地形的宽度为 %1，但第 %2 行的长度为 %3。玩家走到那里时服务器会崩溃。</translation>
    </message>
    <message>
        <source>The terrain&apos;s cell size is %1. Unless it is above 0, the server blocks players where they should walk.</source>
        <translation>地形的格子大小为 %1。它必须大于 0，否则服务器会在本应能走的地方挡住玩家。</translation>
    </message>
    <message>
        <source>Obstacle %1 has its min above its max along %2, which leaves a hole in it on the server.</source>
        <translation>障碍物 %1 在 %2 轴上的 min 大于 max，在服务器上会因此出现空洞。</translation>
    </message>
    <message>
        <source>%2 objects share the id %1.</source>
        <translation>有 %2 个对象共用 ID %1。</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>The clipboard holds no objects to paste.</source>
        <translation>剪贴板中没有可粘贴的对象。</translation>
    </message>
    <message>
        <source>None of these objects has more than one shape.</source>
        <translation>这些对象都只有一个形状。</translation>
    </message>
    <message>
        <source>Another object already has the id %1.</source>
        <translation>ID %1 已被其他对象使用。</translation>
    </message>
    <message>
        <source>A mask can be turned only by quarter turns.</source>
        <translation>遮罩只能按 90° 的整数倍旋转。</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels, and a mask can have at most %3.</source>
        <translation>图片为 %1 × %2 像素，而遮罩最多只能有 %3 个像素。</translation>
    </message>
    <message>
        <source>The image has no pixel that is more than half opaque, so its mask would be empty.</source>
        <translation>图片中没有不透明度超过一半的像素，生成的遮罩将是空的。</translation>
    </message>
    <message>
        <source>This is not a recording: it has no &quot;recording&quot; key. Make one with simulate --record, or in the editor.</source>
        <translation>这不是录像：其中没有“recording”键。可用 simulate --record 或在编辑器中录制。</translation>
    </message>
    <message>
        <source>The recording is in format %1, and this Carom reads formats up to %2. Open it with a newer Carom.</source>
        <translation>录像的格式版本为 %1，而当前 Carom 最高只能读取版本 %2。请用更新的 Carom 打开。</translation>
    </message>
    <message>
        <source>A recording can hold at most %1 frames.</source>
        <translation>一段录像最多容纳 %1 帧。</translation>
    </message>
    <message>
        <source>Expected a hash of 16 hexadecimal digits, and perhaps a colon and up to 32 more, but found %1.</source>
        <translation>此处应为 16 位十六进制数字的哈希（其后可跟冒号和至多 32 位数字），实际为 %1。</translation>
    </message>
    <message>
        <source>A recording up to frame %1 needs a hash for each frame from 0, which makes %2, but this has %3.</source>
        <translation>录到第 %1 帧的录像从第 0 帧起每帧都需要一个哈希，共 %2 个，但这里有 %3 个。</translation>
    </message>
    <message>
        <source>The output would replace the file that it is made from. Choose another name.</source>
        <translation>输出会覆盖它的源文件。请换一个名称。</translation>
    </message>
    <message>
        <source>The export would pass the limit of %1 boxes at obstacle %2. Raise the tolerance.</source>
        <translation>导出到障碍物 %2 时，包围盒会超过 %1 个的上限。请调大容差。</translation>
    </message>
    <message>
        <source>Bodies left out, since the server has none: %1.</source>
        <translation>服务器不支持刚体，%1 个刚体未导出。</translation>
    </message>
    <message>
        <source>Sensors left out, since the server would make them solid: %1.</source>
        <translation>服务器会把传感器当作实体，%1 个传感器未导出。</translation>
    </message>
    <message>
        <source>One-way platforms that are solid from every side on the server: %1.</source>
        <translation>在服务器上各个方向都会阻挡的单向平台：%1。</translation>
    </message>
    <message>
        <source>Moving platforms that stand still on the server: %1.</source>
        <translation>在服务器上静止不动的移动平台：%1。</translation>
    </message>
    <message>
        <source>Shapes turned into boxes: %1. Boxes made of them: %2.</source>
        <translation>%1 个形状已转换为 %2 个包围盒。</translation>
    </message>
    <message>
        <source>the terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>the terrain&apos;s edge</source>
        <translation>地形边缘</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The move starts in %1. The server does not test the start; the swept rules do, and stay there.</source>
        <translation>这次移动从 %1 内部开始。服务器不检测起始位置；扫掠规则会检测，并停在原地。</translation>
    </message>
    <message>
        <source>The move starts outside the terrain. The server does not test the start; the swept rules do, and stay there.</source>
        <translation>这次移动从地形之外开始。服务器不检测起始位置；扫掠规则会检测，并停在原地。</translation>
    </message>
    <message>
        <source>Only the rounding of the samples stops it: the swept rules find it free.</source>
        <translation>它只是因采样点的舍入误差而受阻：扫掠规则判定为畅通。</translation>
    </message>
    <message>
        <source>The rules must be &quot;reference&quot; or &quot;swept&quot;.</source>
        <translation>规则必须是“reference”或“swept”。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes.</source>
        <translation>这一行超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>The line ends before its JSON does. Write each move on one line.</source>
        <translation>JSON 尚未结束，这一行就结束了。每次移动请写在同一行内。</translation>
    </message>
    <message>
        <source>The log has more than the limit of %1 moves. The rest is not read.</source>
        <translation>日志中的移动超过了 %1 次的上限，其余部分未读取。</translation>
    </message>
    <message>
        <source>A player of radius %1 cannot stand at the start: %2 is in the way.</source>
        <translation>半径为 %1 的玩家无法站在起点，挡住它的是：%2。</translation>
    </message>
    <message>
        <source>A player of radius %1 cannot stand at the end: %2 is in the way.</source>
        <translation>半径为 %1 的玩家无法站在终点，挡住它的是：%2。</translation>
    </message>
    <message>
        <source>The end cannot be reached: it is walled off from the start, with no gap.</source>
        <translation>无法到达终点：它与起点完全隔开，没有任何缺口。</translation>
    </message>
    <message>
        <source>A player of radius %1 cannot reach the end from the start.</source>
        <translation>半径为 %1 的玩家无法从起点到达终点。</translation>
    </message>
    <message>
        <source>Cells (%1, %2) and (%3, %4) meet at a corner: the server lets a player slip between them.</source>
        <translation>格子 (%1, %2) 与 (%3, %4) 仅对角相接：服务器会让玩家从中间钻过去。</translation>
    </message>
    <message>
        <source>The corners of %1 and %2 barely meet: the server lets a player of radius %3 slip between them.</source>
        <translation>%1 与 %2 的角只是勉强相接：服务器会让半径为 %3 的玩家从中间钻过去。</translation>
    </message>
    <message>
        <source>The player passes under %1: it starts at height %2, and the player reaches up to %3.</source>
        <translation>玩家会从 %1 下方通过：它的底部高度为 %2，而玩家的顶部只到 %3。</translation>
    </message>
    <message>
        <source>The player passes over %1: it ends at height %2, and the player reaches down to %3.</source>
        <translation>玩家会从 %1 上方越过：它的顶部高度为 %2，而玩家的底部在 %3。</translation>
    </message>
    <message>
        <source>The obstacle %1 has the same shape and place as %2.</source>
        <translation>障碍物 %1 与 %2 的形状和位置完全相同。</translation>
    </message>
    <message>
        <source>The obstacle %1 is buried in %2, so it stops nobody.</source>
        <translation>障碍物 %1 完全埋在 %2 之中，挡不住任何人。</translation>
    </message>
    <message>
        <source>The object %1 lies outside the terrain, where no player can go.</source>
        <translation>对象 %1 位于地形之外，玩家到不了那里。</translation>
    </message>
    <message>
        <source>Rule %1 never fires: it lacks a type.</source>
        <translation>规则 %1 永远不会触发：缺少类型。</translation>
    </message>
    <message>
        <source>Rule %1 never fires: nothing has the type &quot;%2&quot;.</source>
        <translation>规则 %1 永远不会触发：没有类型为“%2”的对象。</translation>
    </message>
    <message>
        <source>Rule %1 never fires: neither &quot;%2&quot; nor &quot;%3&quot; is the type of a body.</source>
        <translation>规则 %1 永远不会触发：“%2”和“%3”都不是刚体的类型。</translation>
    </message>
    <message>
        <source>Rule %1 never fires: only one object has the type &quot;%2&quot;.</source>
        <translation>规则 %1 永远不会触发：类型为“%2”的对象只有一个。</translation>
    </message>
    <message>
        <source>Rule %1 never fires: the layers of &quot;%2&quot; and &quot;%3&quot; do not collide.</source>
        <translation>规则 %1 永远不会触发：“%2”和“%3”所在的碰撞层互不碰撞。</translation>
    </message>
    <message>
        <source>Rule %1 does nothing: it has no effect yet.</source>
        <translation>规则 %1 不起作用：尚未设置任何效果。</translation>
    </message>
    <message>
        <source>The damage of rule %1 does nothing: no body of the type &quot;%2&quot; has hit points.</source>
        <translation>规则 %1 的伤害不起作用：类型为“%2”的刚体都没有生命值。</translation>
    </message>
    <message>
        <source>Rule %1 cannot remove &quot;%2&quot;: only bodies can be removed.</source>
        <translation>规则 %1 无法移除“%2”：只有刚体才能被移除。</translation>
    </message>
    <message>
        <source>Rule %1 cannot make &quot;%2&quot; safe: only bodies can be harmed.</source>
        <translation>规则 %1 无法让“%2”无敌：只有刚体才会受到伤害。</translation>
    </message>
    <message>
        <source>The spawner of %1 makes nothing: a character cannot be a spawner.</source>
        <translation>%1 的生成器不会生成任何东西：角色不能作为生成器。</translation>
    </message>
    <message>
        <source>The spawner %1 makes nothing: there is no character to shoot.</source>
        <translation>生成器 %1 不会生成任何东西：没有可以射击的角色。</translation>
    </message>
    <message>
        <source>The spawner %1 makes nothing: it has no interval, and no bodies at the start.</source>
        <translation>生成器 %1 不会生成任何东西：既没有间隔，也没有初始数量。</translation>
    </message>
    <message>
        <source>The shots of the spawner %1 do not fly: their speed is 0.</source>
        <translation>生成器 %1 的子弹不会飞出：速度为 0。</translation>
    </message>
    <message>
        <source>Every body from the spawner %1 is born on top of %2.</source>
        <translation>生成器 %1 生成的每个刚体都会与 %2 重叠。</translation>
    </message>
    <message>
        <source>The spawner %1 lies outside the play area, so its bodies are removed at once.</source>
        <translation>生成器 %1 位于游戏区域之外，它生成的刚体会立即被移除。</translation>
    </message>
    <message>
        <source>The body %1 starts outside the play area, so it is lost at once.</source>
        <translation>刚体 %1 一开始就在游戏区域之外，会立即被移除。</translation>
    </message>
    <message>
        <source>Turn into boxes</source>
        <translation>转为包围盒</translation>
    </message>
    <message>
        <source>Fit the data</source>
        <translation>按数据调整大小</translation>
    </message>
    <message>
        <source>Set cell size</source>
        <translation>设置格子大小</translation>
    </message>
    <message>
        <source>Swap min and max</source>
        <translation>交换 min 和 max</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>重新编号</translation>
    </message>
    <message>
        <source>Move clear</source>
        <translation>移到空处</translation>
    </message>
    <message>
        <source>Move into reach</source>
        <translation>移到可达处</translation>
    </message>
    <message>
        <source>Fill corner</source>
        <translation>填补对角</translation>
    </message>
    <message>
        <source>Thicken</source>
        <translation>加厚</translation>
    </message>
    <message>
        <source>Extend to player</source>
        <translation>延伸到玩家高度</translation>
    </message>
    <message>
        <source>Mark as overhead</source>
        <translation>标记为架空</translation>
    </message>
    <message>
        <source>Close gap</source>
        <translation>封闭间隙</translation>
    </message>
    <message>
        <source>Widen gap</source>
        <translation>加宽间隙</translation>
    </message>
    <message>
        <source>Make flush</source>
        <translation>对齐贴合</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move inside</source>
        <translation>移入范围内</translation>
    </message>
    <message>
        <source>Use continuous</source>
        <translation>改用连续模式</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>细化</translation>
    </message>
    <message>
        <source>Delete rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Remove spawner</source>
        <translation>移除生成器</translation>
    </message>
    <message>
        <source>Fit to map</source>
        <translation>适配地图</translation>
    </message>
    <message>
        <source>A map or an object can have at most %1 dismissed problems.</source>
        <translation>一张地图或一个对象最多只能忽略 %1 个问题。</translation>
    </message>
    <message>
        <source>There is no free place nearby for %1.</source>
        <translation>附近没有空位可以放下 %1。</translation>
    </message>
    <message>
        <source>A player can no longer stand at %1.</source>
        <translation>玩家无法再站在%1。</translation>
    </message>
    <message>
        <source>The character can no longer reach %1.</source>
        <translation>角色无法再到达 %1。</translation>
    </message>
    <message>
        <source>Further goals that it can no longer reach: %1.</source>
        <translation>另有 %1 个目标也无法再到达。</translation>
    </message>
    <message>
        <source>Smaller areas that it closes too: %1.</source>
        <translation>另有 %1 个较小的区域也会被封闭。</translation>
    </message>
    <message>
        <source>Further problems of the kind %1 that are not listed: %2.</source>
        <translation>另有 %2 个 %1 类问题未列出。</translation>
    </message>
    <message>
        <source>Gaps, steps and buried obstacles were not checked: more than %1 pairs of boxes lie close together.</source>
        <translation>未检查间隙、错位和被埋没的障碍物：彼此靠近的包围盒超过了 %1 对。</translation>
    </message>
    <message>
        <source>Reachability was not checked: the free space has more than %1 parts.</source>
        <translation>未检查可达性：空闲空间被分成了超过 %1 块。</translation>
    </message>
    <message>
        <source>This side view has no platformer, so the way to the end was judged top-down. Place a character to have its jumps checked.</source>
        <translation>这张横版地图没有平台跳跃角色，因此按俯视方式判断通往终点的路线。放置一个角色即可检查跳跃。</translation>
    </message>
    <message>
        <source>The search for jumps stopped at its limit of %1 frames, so nothing is called unreachable. Not yet reached: %2.</source>
        <translation>跳跃搜索达到 %1 帧的上限后停止，因此没有把任何目标判为不可达。尚未到达：%2。</translation>
    </message>
    <message>
        <source>Boxes that merging flush ones would save: %1.</source>
        <translation>合并相互贴合的包围盒可减少 %1 个。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或目录不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许此操作</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个目录</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>路径中有一部分不是目录</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>符号链接的层数过多</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>设备或资源正忙</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>This is a file of %1, and not yet a map. Import it first, in the editor or with carom-cli import.</source>
        <translation>这是 %1 的文件，还不是地图。请先在编辑器中或用 carom-cli import 导入。</translation>
    </message>
    <message>
        <source>This is not valid XML: %1.</source>
        <translation>这不是有效的 XML：%1。</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before its XML does.</source>
        <translation>文件不完整：XML 尚未结束，文件就结束了。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 XML elements, texts and attributes.</source>
        <translation>文件中的 XML 元素、文本和属性超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translation>XML 的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>Expected a Tiled %1, but this file holds a %2.</source>
        <translation>此处应为 Tiled 的 %1，但这个文件的内容是 %2。</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is %1, and Carom imports only orthogonal maps.</source>
        <translation>地图的方向为 %1，而 Carom 只能导入正交地图。</translation>
    </message>
    <message>
        <source>The layer&apos;s data is not valid base64.</source>
        <translation>图层数据不是有效的 base64。</translation>
    </message>
    <message>
        <source>The layer&apos;s %1 data is damaged, or holds more than its %2 cells.</source>
        <translation>图层的 %1 数据已损坏，或超出了该图层的 %2 个格子。</translation>
    </message>
    <message>
        <source>Expected a tile&apos;s number in the layer&apos;s data, but found &quot;%1&quot;.</source>
        <translation>图层数据中此处应为图块编号，实际为“%1”。</translation>
    </message>
    <message>
        <source>The layer&apos;s size makes %1 cells, but its data holds only %2.</source>
        <translation>按图层大小应有 %1 个格子，但数据中只有 %2 个。</translation>
    </message>
    <message>
        <source>The layer&apos;s size makes %1 cells, but its data holds more.</source>
        <translation>按图层大小应有 %1 个格子，但数据多于此数。</translation>
    </message>
    <message>
        <source>Expected a point such as 16,-8, but found &quot;%1&quot;.</source>
        <translation>此处应为 16,-8 这样的点，实际为“%1”。</translation>
    </message>
    <message>
        <source>Expected a list of two numbers, but found %1.</source>
        <translation>此处应为包含两个数字的列表，实际为 %1。</translation>
    </message>
    <message>
        <source>The project has no levels.</source>
        <translation>项目中没有关卡。</translation>
    </message>
    <message>
        <source>There is no level called &quot;%1&quot;. The levels are: %2.</source>
        <translation>没有名为“%1”的关卡。现有关卡：%2。</translation>
    </message>
    <message>
        <source>There is no level called &quot;%1&quot;: only an LDtk project has levels to choose from.</source>
        <translation>没有名为“%1”的关卡：只有 LDtk 项目才有关卡可选。</translation>
    </message>
    <message>
        <source>The file cannot be read: it is not an ordinary file.</source>
        <translation>无法读取文件：它不是普通文件。</translation>
    </message>
    <message>
        <source>%1 cannot be imported at this scale: %2</source>
        <translation>无法按此比例导入 %1：%2</translation>
    </message>
    <message>
        <source>The map was not updated, since without that file it would lose obstacles.</source>
        <translation>地图未更新，因为缺少该文件会丢失障碍物。</translation>
    </message>
    <message>
        <source>%1 The map was not updated, since what was added to it would be lost. Mend it, or add --replace.</source>
        <translation>%1地图未更新，因为其中后来添加的内容会丢失。请修复它，或加上 --replace。</translation>
    </message>
    <message>
        <source>The level that the map was imported from, then called &quot;%1&quot;, is no longer in this file. Choose one with --level. The levels are: %2.</source>
        <translation>地图导入时所用的关卡（当时名为“%1”）已不在此文件中。请用 --level 选择一个。现有关卡：%2。</translation>
    </message>
    <message>
        <source>This file was not made by an import, so it cannot be updated. Choose another name, or add --replace to overwrite it.</source>
        <translation>这个文件不是由导入生成的，因此无法更新。请换一个名称，或加上 --replace 覆盖它。</translation>
    </message>
    <message>
        <source>This map was imported from %1, not from %2. Add --update if that is the same level, or --replace to start afresh.</source>
        <translation>这张地图导入自 %1，而不是 %2。如果是同一个关卡，请加上 --update；要重新开始，请加上 --replace。</translation>
    </message>
    <message>
        <source>The map was not updated: the level has outgrown the server&apos;s terrain and becomes boxes, so the cells painted in Carom would be lost. They number %1, the first at column %2, row %3. Paint them in the source and take them back in Carom, or import afresh (--replace).</source>
        <translation>地图未更新：关卡超出了服务器地形的上限，将转为包围盒，在 Carom 中绘制的格子会因此丢失。这样的格子有 %1 个，第一个位于第 %2 列、第 %3 行。请在源文件中绘制它们并在 Carom 中还原，或重新导入（--replace）。</translation>
    </message>
    <message>
        <source>The level, or its layers together, span more than the limit of %1 cells.</source>
        <translation>关卡或其各图层合计超过了 %1 个格子的上限。</translation>
    </message>
    <message>
        <source>The import would pass the limit of %1 obstacles.</source>
        <translation>导入的障碍物会超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The import would pass the limit of %1 shapes, points and properties.</source>
        <translation>导入的形状、顶点和属性会超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The import would pass the limit of %1 MiB of names and properties.</source>
        <translation>导入的名称和属性会超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The level has more than the limit of %1 layers and classes.</source>
        <translation>关卡的图层和类超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The level and the files that it names pass the limit of %1 files or %2 MiB.</source>
        <translation>关卡及其引用的文件超过了 %1 个文件或 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The tileset %1 is missing, so its tiles have no collision shapes, classes or alignment. %2</source>
        <translation>缺少图块集 %1，因此其图块没有碰撞形状、类和对齐方式。%2</translation>
    </message>
    <message>
        <source>The template %1 is missing, so its objects have only what the map itself says. %2</source>
        <translation>缺少模板 %1，因此使用它的对象只有地图本身记录的内容。%2</translation>
    </message>
    <message>
        <source>The project %1 is missing, so IntGrid values have only their numbers. %2</source>
        <translation>缺少项目 %1，因此 IntGrid 值只有编号。%2</translation>
    </message>
    <message>
        <source>The level is %1. Other levels, left out: %2.</source>
        <translation>导入的关卡是 %1。未导入的其他关卡：%2。</translation>
    </message>
    <message>
        <source>Solid: %1.</source>
        <translation>实体：%1。</translation>
    </message>
    <message>
        <source>Sensors, which are not exported: %1.</source>
        <translation>传感器（不会导出）：%1。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>未导入：%1。</translation>
    </message>
    <message>
        <source>Nothing is solid.</source>
        <translation>没有任何实体。</translation>
    </message>
    <message>
        <source>Only objects keep their properties. Left out are those of: %1.</source>
        <translation>只有对象会保留属性。以下各项的属性未导入：%1。</translation>
    </message>
    <message>
        <source>Points and texts among the collision shapes of tiles were left out, in: %1.</source>
        <translation>以下图块的碰撞形状中，点和文本未导入：%1。</translation>
    </message>
    <message>
        <source>Left out, since a polygon crosses itself more than %2 times: %1.</source>
        <translation>多边形自相交超过 %2 次，未导入：%1。</translation>
    </message>
    <message>
        <source>Hidden in the source, and imported all the same: %1.</source>
        <translation>在源文件中已隐藏，但仍然导入：%1。</translation>
    </message>
    <message>
        <source>Placed without their parallax: %1.</source>
        <translation>放置时未计入视差：%1。</translation>
    </message>
    <message>
        <source>Ellipses and stretched capsules, made polygons: %1.</source>
        <translation>椭圆和拉伸的胶囊形已转为多边形：%1。</translation>
    </message>
    <message>
        <source>Polygons that cross themselves, cut into pieces: %1.</source>
        <translation>自相交的多边形已切分成多块：%1。</translation>
    </message>
    <message>
        <source>The level is %1 × %2 cells and the server refuses a terrain of more than %3, so its solid cells became merged boxes: %4. Boxes stop a player&apos;s whole cube, and nothing keeps it inside the level.</source>
        <translation>关卡为 %1 × %2 格，而服务器拒绝加载超过 %3 格的地形，因此实体格子已合并为 %4 个包围盒。包围盒阻挡玩家的整个立方体，且没有任何东西把玩家限制在关卡之内。</translation>
    </message>
    <message>
        <source>Made boxes, since their cells are not square or lie off the terrain&apos;s grid: %1.</source>
        <translation>格子不是正方形或未对齐地形网格，已转为包围盒：%1。</translation>
    </message>
    <message>
        <source>The start is at %1.</source>
        <translation>起点位于 %1。</translation>
    </message>
    <message>
        <source>The end is at %1.</source>
        <translation>终点位于 %1。</translation>
    </message>
    <message>
        <source>With more than %1 obstacles, the map cannot be updated from its source later.</source>
        <translation>障碍物超过 %1 个，这张地图以后将无法从源文件更新。</translation>
    </message>
    <message>
        <source>Expected %1 hexadecimal digits, but found %2.</source>
        <translation>此处应为 %1 位十六进制数字，实际为 %2。</translation>
    </message>
    <message>
        <source>Expected a list of four numbers, but found %1.</source>
        <translation>此处应为包含四个数字的列表，实际为 %1。</translation>
    </message>
    <message>
        <source>Obstacles changed: %1, added: %2, removed: %3. Objects added in Carom, kept: %4.</source>
        <translation>障碍物：修改 %1 个，新增 %2 个，移除 %3 个。保留了在 Carom 中添加的 %4 个对象。</translation>
    </message>
    <message>
        <source>The terrain is the source&apos;s new one, with any cells that were painted in Carom.</source>
        <translation>地形已换成源文件中的新地形，并保留了在 Carom 中绘制的格子。</translation>
    </message>
    <message>
        <source>Deleted in Carom, and not brought back: %1.</source>
        <translation>已在 Carom 中删除，不再恢复：%1。</translation>
    </message>
    <message>
        <source>Moved or reshaped both in Carom and in the source, whose shape is taken: %1.</source>
        <translation>在 Carom 和源文件中都被移动或改变了形状，以源文件为准：%1。</translation>
    </message>
    <message>
        <source>Given other ids than the source&apos;s, which were taken: %1.</source>
        <translation>源文件中的 ID 已被占用，改用了其他 ID：%1。</translation>
    </message>
    <message>
        <source>Cells painted in Carom that the new terrain does not have: %1.</source>
        <translation>在 Carom 中绘制、但新地形中没有的格子：%1。</translation>
    </message>
    <message>
        <source>The terrain was %1 × %2 cells in Carom, and is now %3 × %4, since the source&apos;s size has changed too.</source>
        <translation>地形在 Carom 中原为 %1 × %2 格，由于源文件的大小也变了，现为 %3 × %4 格。</translation>
    </message>
    <message>
        <source>The map held the level %1, and now holds a different one, %2, with its start and end.</source>
        <translation>地图原先是关卡 %1，现已换成另一个关卡 %2，起点和终点也随之更换。</translation>
    </message>
    <message>
        <source>Layers that were solid are gone from the source or empty, so the map has lost their cells and obstacles: %1. If one was renamed, choose it as solid under its new name.</source>
        <translation>原为实体的图层已从源文件中消失或变空，地图因此失去了它们的格子和障碍物：%1。如果图层只是改了名，请按新名称把它选为实体。</translation>
    </message>
    <message>
        <source>Changed in Carom, but removed, since the source no longer has them: %1.</source>
        <translation>在 Carom 中修改过，但源文件中已不存在，因此被移除：%1。</translation>
    </message>
    <message>
        <source>more follows its end</source>
        <translation>结束之后还有多余的内容</translation>
    </message>
    <message>
        <source>expected a key in quotes</source>
        <translation>此处应为带引号的键</translation>
    </message>
    <message>
        <source>expected a colon after the key</source>
        <translation>键的后面应有冒号</translation>
    </message>
    <message>
        <source>expected a comma or }</source>
        <translation>此处应为逗号或 }</translation>
    </message>
    <message>
        <source>expected a comma or ]</source>
        <translation>此处应为逗号或 ]</translation>
    </message>
    <message>
        <source>an escape lacks its four hexadecimal digits</source>
        <translation>转义序列缺少四位十六进制数字</translation>
    </message>
    <message>
        <source>a backslash begins no escape</source>
        <translation>反斜杠之后不是有效的转义序列</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>数字过大</translation>
    </message>
    <message>
        <source>a number has no digit after its point</source>
        <translation>小数点后缺少数字</translation>
    </message>
    <message>
        <source>a number has no digit in its exponent</source>
        <translation>指数部分缺少数字</translation>
    </message>
    <message>
        <source>a comment is malformed</source>
        <translation>注释格式有误</translation>
    </message>
    <message>
        <source>a text in quotes holds a line end or another control character</source>
        <translation>引号内的文本含有换行符或其他控制字符</translation>
    </message>
    <message>
        <source>expected a value, but found %1</source>
        <translation>此处应为一个值，实际为 %1</translation>
    </message>
    <message>
        <source>a &lt; begins no tag</source>
        <translation>&lt; 之后不是标签</translation>
    </message>
    <message>
        <source>a declaration is malformed</source>
        <translation>声明格式有误</translation>
    </message>
    <message>
        <source>an element&apos;s text is malformed</source>
        <translation>元素的文本格式有误</translation>
    </message>
    <message>
        <source>a start tag is malformed</source>
        <translation>开始标签格式有误</translation>
    </message>
    <message>
        <source>an attribute is malformed</source>
        <translation>属性格式有误</translation>
    </message>
    <message>
        <source>an end tag is malformed</source>
        <translation>结束标签格式有误</translation>
    </message>
    <message>
        <source>an end tag does not match its start tag</source>
        <translation>结束标签与开始标签不匹配</translation>
    </message>
    <message>
        <source>it holds no element</source>
        <translation>其中没有任何元素</translation>
    </message>
    <message>
        <source>Discrete</source>
        <translation>离散</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>子步</translation>
    </message>
    <message>
        <source>Split axis</source>
        <translation>分轴</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>暴力遍历</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation>四叉树</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The name that the server sees.</source>
        <translation>服务器看到的名称。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Your own version text for this map.</source>
        <translation>这张地图的版本号，内容自定。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Where players begin.</source>
        <translation>玩家出发的位置。</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>起点高度</translation>
    </message>
    <message>
        <source>The sandbox runs at this height, give or take the player&apos;s radius.</source>
        <translation>沙盒在这个高度上运行，上下各延伸一个玩家半径。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Where players are headed.</source>
        <translation>玩家要去的位置。</translation>
    </message>
    <message>
        <source>End height</source>
        <translation>终点高度</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>每秒模拟的帧数。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动模式</translation>
    </message>
    <message>
        <source>How a step moves bodies and finds what they hit.</source>
        <translation>每一步如何移动刚体并找出它们撞到的东西。</translation>
    </message>
    <message>
        <source>How many smaller steps make one frame.</source>
        <translation>一帧分成多少个子步。</translation>
    </message>
    <message>
        <source>Broad phase</source>
        <translation>粗检测</translation>
    </message>
    <message>
        <source>How nearby objects are found. It changes the speed, never the result.</source>
        <translation>查找邻近对象的方式。只影响速度，不影响结果。</translation>
    </message>
    <message>
        <source>Grid cell</source>
        <translation>网格单元</translation>
    </message>
    <message>
        <source>The broad phase&apos;s smallest cell; 0 lets it choose.</source>
        <translation>粗检测的最小单元；为 0 时自动选择。</translation>
    </message>
    <message>
        <source>Touching counts</source>
        <translation>相切算接触</translation>
    </message>
    <message>
        <source>Shapes that share only an edge or a point are a contact too.</source>
        <translation>仅共用一条边或一个点的形状也算接触。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides what spawners make, and how bodies that share a centre part.</source>
        <translation>决定生成器生成什么，以及中心重合的刚体如何分开。</translation>
    </message>
    <message>
        <source>Player radius</source>
        <translation>玩家半径</translation>
    </message>
    <message>
        <source>Half the side of the cube that the server takes a player for.</source>
        <translation>服务器把玩家视为立方体，这是其边长的一半。</translation>
    </message>
    <message>
        <source>Play area</source>
        <translation>游戏区域</translation>
    </message>
    <message>
        <source>Its width and height. Bodies that leave it are removed.</source>
        <translation>区域的宽度和高度。离开区域的刚体会被移除。</translation>
    </message>
    <message>
        <source>Play corner</source>
        <translation>区域左下角</translation>
    </message>
    <message>
        <source>Where the play area&apos;s lower left corner lies.</source>
        <translation>游戏区域左下角的位置。</translation>
    </message>
    <message>
        <source>Body limit</source>
        <translation>刚体上限</translation>
    </message>
    <message>
        <source>Spawners make nothing while this many bodies are alive.</source>
        <translation>存活的刚体达到这个数量时，生成器暂停生成。</translation>
    </message>
    <message>
        <source>Export tolerance</source>
        <translation>导出容差</translation>
    </message>
    <message>
        <source>How far an exported box may reach beyond the shape that it covers.</source>
        <translation>导出的包围盒最多可以超出所覆盖的形状多远。</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>A picture under the map, for tracing.</source>
        <translation>垫在地图下方的图片，用于描摹。</translation>
    </message>
    <message>
        <source>Image corner</source>
        <translation>图片左下角</translation>
    </message>
    <message>
        <source>Where the reference image&apos;s lower left corner lies.</source>
        <translation>参考图左下角的位置。</translation>
    </message>
    <message>
        <source>How many of the reference image&apos;s pixels make a metre.</source>
        <translation>参考图中多少像素算作一米。</translation>
    </message>
    <message>
        <source>Image opacity</source>
        <translation>图片不透明度</translation>
    </message>
    <message>
        <source>From 0, unseen, to 1.</source>
        <translation>从 0（不可见）到 1。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>平台跳跃</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>单程</translation>
    </message>
    <message>
        <source>On a timer</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>When shooting</source>
        <translation>射击时</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Free text that the server sees, such as wall or tree.</source>
        <translation>服务器看到的任意文本，例如 wall 或 tree。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The number by which the server and scripts know it.</source>
        <translation>服务器和脚本用来识别它的编号。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The centre of a box or circle, and the origin of other shapes.</source>
        <translation>矩形或圆的中心，其他形状的原点。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From the centre to the edge.</source>
        <translation>从中心到边缘的距离。</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>The side of one pixel of the mask.</source>
        <translation>遮罩中一个像素的边长。</translation>
    </message>
    <message>
        <source>Height from</source>
        <translation>底部高度</translation>
    </message>
    <message>
        <source>The bottom of its height range. A player below it walks under.</source>
        <translation>高度范围的下限。低于它的玩家会从下方走过。</translation>
    </message>
    <message>
        <source>Height to</source>
        <translation>顶部高度</translation>
    </message>
    <message>
        <source>The top of its height range. A player above it passes over.</source>
        <translation>高度范围的上限。高于它的玩家会从上方越过。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>At frame 0.</source>
        <translation>第 0 帧时的值。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>A heavier body is pushed less by others.</source>
        <translation>刚体越重，越不容易被推动。</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>The share of speed kept in a bounce. A contact uses the larger of the two.</source>
        <translation>反弹后保留的速度比例。接触时取双方中较大的值。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>0 is ice. A contact uses the smaller of the two.</source>
        <translation>0 相当于冰面。接触时取双方中较小的值。</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>重力缩放</translation>
    </message>
    <message>
        <source>Multiplies the map&apos;s gravity; 0 makes it float.</source>
        <translation>与地图的重力相乘；为 0 时悬浮。</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>碰撞响应</translation>
    </message>
    <message>
        <source>What it does when it hits something.</source>
        <translation>撞到东西时的行为。</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Solid only from above. The server makes it solid from every side.</source>
        <translation>只阻挡来自上方的对象。在服务器上各个方向都会阻挡。</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>架空</translation>
    </message>
    <message>
        <source>The player is meant to pass under or over it, so that is no problem.</source>
        <translation>玩家本就应从它的下方或上方通过，因此不算问题。</translation>
    </message>
    <message>
        <source>How far its exported boxes may reach beyond it; 0 takes the map&apos;s.</source>
        <translation>导出的包围盒最多可以超出它多远；为 0 时使用地图的设置。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>碰撞层</translation>
    </message>
    <message>
        <source>The collision layer that it is on.</source>
        <translation>它所在的碰撞层。</translation>
    </message>
    <message>
        <source>Collides with</source>
        <translation>可碰撞的层</translation>
    </message>
    <message>
        <source>Two objects meet only if each collides with the other&apos;s layer.</source>
        <translation>只有双方都与对方的碰撞层碰撞，两个对象才会相撞。</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Makes it a character that follows the keyboard.</source>
        <translation>使它成为由键盘控制的角色。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>移动速度</translation>
    </message>
    <message>
        <source>How fast it walks.</source>
        <translation>行走的快慢。</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>跳跃速度</translation>
    </message>
    <message>
        <source>Its upward speed as it leaves the ground.</source>
        <translation>离地时向上的速度。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>0 reaches full speed at once.</source>
        <translation>为 0 时立即达到全速。</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>Anything steeper is a wall.</source>
        <translation>更陡的表面都算作墙。</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>土狼时间</translation>
    </message>
    <message>
        <source>How long after leaving the ground it may still jump.</source>
        <translation>离开地面后多久之内仍可起跳。</translation>
    </message>
    <message>
        <source>Path speed</source>
        <translation>路径速度</translation>
    </message>
    <message>
        <source>How fast it follows its path.</source>
        <translation>沿路径移动的快慢。</translation>
    </message>
    <message>
        <source>Path mode</source>
        <translation>路径模式</translation>
    </message>
    <message>
        <source>What it does at the end of its path.</source>
        <translation>到达路径尽头时的行为。</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>It is removed when rules have taken them all. With 0, damage does nothing to it.</source>
        <translation>被规则扣光后，它会被移除。为 0 时不受伤害影响。</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Makes it the pattern for bodies that are born in a run, on a timer or as a character&apos;s shots.</source>
        <translation>使它成为模板，在运行中定时生成刚体，或作为角色的子弹。</translation>
    </message>
    <message>
        <source>Spawn area</source>
        <translation>生成区域</translation>
    </message>
    <message>
        <source>Its bodies are born wholly inside this width and height, centred on it.</source>
        <translation>刚体完全生成在以它为中心、具有此宽度和高度的区域内。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The time between births, or between shots. With 0, a timer makes none.</source>
        <translation>两次生成或两次射击之间的时间。为 0 时不会定时生成。</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>初始数量</translation>
    </message>
    <message>
        <source>How many are there at frame 0, spread over the area.</source>
        <translation>第 0 帧时散布在区域内的数量。</translation>
    </message>
    <message>
        <source>Scale from</source>
        <translation>最小缩放</translation>
    </message>
    <message>
        <source>The smallest size, as a multiple of this one&apos;s.</source>
        <translation>最小尺寸，以它自身的倍数表示。</translation>
    </message>
    <message>
        <source>Scale to</source>
        <translation>最大缩放</translation>
    </message>
    <message>
        <source>The largest size, as a multiple of this one&apos;s.</source>
        <translation>最大尺寸，以它自身的倍数表示。</translation>
    </message>
    <message>
        <source>Speed from</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>The least speed, along its velocity or else downward. With both at 0, its velocity is used.</source>
        <translation>最低的速度，沿它的速度方向，没有则向下。两项都为 0 时直接使用它的速度。</translation>
    </message>
    <message>
        <source>Speed to</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>The greatest speed.</source>
        <translation>最高的速度。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散射角</translation>
    </message>
    <message>
        <source>The width of the fan of directions; 360 is any way.</source>
        <translation>发射方向的扇形角度；360 表示任意方向。</translation>
    </message>
    <message>
        <source>Hue range</source>
        <translation>色相范围</translation>
    </message>
    <message>
        <source>The width of the range of hues about its colour; 360 is any hue.</source>
        <translation>以它的颜色为中心的色相范围；360 表示任意色相。</translation>
    </message>
    <message>
        <source>Rate growth</source>
        <translation>频率增长</translation>
    </message>
    <message>
        <source>What each minute adds to the rate of births: 1 doubles it in the first minute.</source>
        <translation>生成频率每分钟的增量：1 表示第一分钟内翻倍。</translation>
    </message>
    <message>
        <source>Speed growth</source>
        <translation>速度增长</translation>
    </message>
    <message>
        <source>What each minute adds to the speed: 1 doubles it in the first minute.</source>
        <translation>速度每分钟的增量：1 表示第一分钟内翻倍。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Objects of one group are listed, hidden and locked together.</source>
        <translation>同组的对象会一起列出、隐藏和锁定。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Without one, the colour follows the type.</source>
        <translation>不设置时，颜色由类型决定。</translation>
    </message>
    <message>
        <source>Show hitbox</source>
        <translation>显示碰撞框</translation>
    </message>
    <message>
        <source>Whether the hitboxes switch shows this one.</source>
        <translation>打开碰撞框开关时是否显示它的碰撞框。</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>A picture drawn in place of its shape. Hitboxes show how the two differ.</source>
        <translation>代替形状绘制的图片。碰撞框可以显示两者的差别。</translation>
    </message>
    <message>
        <source>Sprite size</source>
        <translation>精灵大小</translation>
    </message>
    <message>
        <source>The picture&apos;s width and height.</source>
        <translation>图片的宽度和高度。</translation>
    </message>
    <message>
        <source>Sprite offset</source>
        <translation>精灵偏移</translation>
    </message>
    <message>
        <source>From the object&apos;s position to the picture&apos;s centre.</source>
        <translation>从对象位置到图片中心的偏移。</translation>
    </message>
    <message>
        <source>Sprite angle</source>
        <translation>精灵角度</translation>
    </message>
    <message>
        <source>Sprite mirrored</source>
        <translation>精灵镜像</translation>
    </message>
    <message>
        <source>Left to right, before it is turned.</source>
        <translation>在旋转之前左右翻转。</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Goes on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Is won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Is lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>When type A</source>
        <translation>当类型 A</translation>
    </message>
    <message>
        <source>The type of the object that the rule happens to.</source>
        <translation>规则所作用的对象的类型。</translation>
    </message>
    <message>
        <source>Touches type B</source>
        <translation>碰到类型 B</translation>
    </message>
    <message>
        <source>The type of a body or an obstacle, or terrain.</source>
        <translation>刚体或障碍物的类型；地形写作 terrain。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>At the end of the frame. Only bodies can be removed.</source>
        <translation>在该帧结束时移除。只有刚体才能被移除。</translation>
    </message>
    <message>
        <source>Damage to A</source>
        <translation>对 A 的伤害</translation>
    </message>
    <message>
        <source>Hit points that A loses. Below 0 it heals, with no upper limit.</source>
        <translation>A 损失的生命值。小于 0 时为治疗，没有上限。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Added to the score.</source>
        <translation>加到总分上。</translation>
    </message>
    <message>
        <source>A is safe for</source>
        <translation>A 的无敌时间</translation>
    </message>
    <message>
        <source>Frames in which A is invulnerable: rules that would damage it, remove it or lose the game wait.</source>
        <translation>A 保持无敌的帧数：会伤害它、移除它或导致游戏失败的规则将暂缓触发。</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Whether this ends the game.</source>
        <translation>是否就此结束游戏。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>terrain cell (%1, %2)</source>
        <translation>地形格子 (%1, %2)</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>%1 touches %2</source>
        <translation>%1 碰到 %2</translation>
    </message>
    <message>
        <source>%1 enters %2</source>
        <translation>%1 进入 %2</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation>%1 离开 %2</translation>
    </message>
    <message>
        <source>%1 tunnels through %2</source>
        <translation>%1 穿透 %2</translation>
    </message>
    <message>
        <source>%1 jitters</source>
        <translation>%1 在抖动</translation>
    </message>
    <message>
        <source>%1 is stuck</source>
        <translation>%1 被卡住</translation>
    </message>
    <message>
        <source>%1 leaves the map</source>
        <translation>%1 离开地图</translation>
    </message>
    <message>
        <source>%1 ran into %2 at %3 of the frame.</source>
        <translation>%1 在本帧 t = %3 时撞上了 %2。</translation>
    </message>
    <message>
        <source>%1 rests against %2.</source>
        <translation>%1 紧靠着 %2。</translation>
    </message>
    <message>
        <source>%1 touches %2, which counts in this map.</source>
        <translation>%1 与 %2 相切，在这张地图中算作接触。</translation>
    </message>
    <message>
        <source>%1 and %2 began to overlap. One is a sensor, so neither was stopped.</source>
        <translation>%1 与 %2 开始重叠。其中一个是传感器，因此都没有被挡住。</translation>
    </message>
    <message>
        <source>%1 and %2 overlap. One is a sensor, so neither was stopped.</source>
        <translation>%1 与 %2 重叠。其中一个是传感器，因此都没有被挡住。</translation>
    </message>
    <message>
        <source>%1 was not in the run during this frame: it was yet to be born, or had been removed.</source>
        <translation>%1 在这一帧不在场：它尚未生成，或已被移除。</translation>
    </message>
    <message>
        <source>The game ended in frame %1, and nothing has moved since. %2</source>
        <translation>游戏已在第 %1 帧结束，此后一切都没有再动。%2</translation>
    </message>
    <message>
        <source>%1 lies wholly above or below the player&apos;s height, so it takes no part in the run.</source>
        <translation>%1 完全高于或低于玩家所在的高度，因此不参与模拟。</translation>
    </message>
    <message>
        <source>%1 is not solid.</source>
        <translation>%1 不是实体。</translation>
    </message>
    <message>
        <source>Neither %1 nor %2 is a body, and such pairs are never tested.</source>
        <translation>%1 和 %2 都不是刚体，这样的两个对象之间从不检测。</translation>
    </message>
    <message>
        <source>%1 and %2 were filtered: %3 does not collide with the layer &quot;%4&quot;.</source>
        <translation>%1 与 %2 被过滤掉了：%3 不与碰撞层“%4”碰撞。</translation>
    </message>
    <message>
        <source>%2 is one-way, and %1 did not come from above.</source>
        <translation>%2 是单向的，而 %1 不是从上方来的。</translation>
    </message>
    <message>
        <source>%1 and %2 only touched, and touching is not overlapping.</source>
        <translation>%1 与 %2 只是相切，而相切不算重叠。</translation>
    </message>
    <message>
        <source>%1 was bound to hit %2 at %3 of the frame, but %4 met %5 first.</source>
        <translation>%1 本会在本帧 t = %3 时撞上 %2，但 %4 先碰到了 %5。</translation>
    </message>
    <message>
        <source>%1 was bound to hit %2 at %3 of the frame, but %4 stopped short.</source>
        <translation>%1 本会在本帧 t = %3 时撞上 %2，但 %4 提前停下了。</translation>
    </message>
    <message>
        <source>The motion mode %1 would have caught it.</source>
        <translation>改用“%1”运动模式就能检测到。</translation>
    </message>
    <message>
        <source>These motion modes would have caught it: %1.</source>
        <translation>这些运动模式能检测到：%1。</translation>
    </message>
    <message>
        <source>In the other motion modes the two do not meet in this frame either.</source>
        <translation>在其他运动模式下，两者在这一帧也不会相遇。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Sweep: %1 against %2</source>
        <translation>扫掠：%1对%2</translation>
    </message>
    <message>
        <source>Overlap test: %1 against %2</source>
        <translation>重叠检测：%1对%2</translation>
    </message>
    <message>
        <source>Ground probe</source>
        <translation>地面探测</translation>
    </message>
    <message>
        <source>Between the tests</source>
        <translation>两次检测之间</translation>
    </message>
    <message>
        <source>Response: bounce</source>
        <translation>响应：反弹</translation>
    </message>
    <message>
        <source>Response: slide</source>
        <translation>响应：滑动</translation>
    </message>
    <message>
        <source>Response: stop</source>
        <translation>响应：停止</translation>
    </message>
    <message>
        <source>Response: rest</source>
        <translation>响应：静止接触</translation>
    </message>
    <message>
        <source>Response: push out</source>
        <translation>响应：推出</translation>
    </message>
    <message>
        <source>Response: none, for a sensor</source>
        <translation>响应：无（传感器）</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>their boxes meet around %1</source>
        <translation>包围盒在 %1 附近相交</translation>
    </message>
    <message>
        <source>their boxes do not meet</source>
        <translation>包围盒不相交</translation>
    </message>
    <message>
        <source>layer %1 meets layer %2</source>
        <translation>碰撞层 %1 与碰撞层 %2 可以碰撞</translation>
    </message>
    <message>
        <source>%1 does not collide with layer %2</source>
        <translation>%1 不与碰撞层 %2 碰撞</translation>
    </message>
    <message>
        <source>one-way: it holds only from above</source>
        <translation>单向：只阻挡来自上方的对象</translation>
    </message>
    <message>
        <source>nearest point  %1</source>
        <translation>最近点  %1</translation>
    </message>
    <message>
        <source>touches at t = %1 of the frame</source>
        <translation>在本帧 t = %1 时接触</translation>
    </message>
    <message>
        <source>touched at t = %1, at %2</source>
        <translation>t = %1 时在 %2 接触</translation>
    </message>
    <message>
        <source>normal    %1</source>
        <translation>法线  %1</translation>
    </message>
    <message>
        <source>velocity  %1</source>
        <translation>速度  %1</translation>
    </message>
    <message>
        <source>        → %1</source>
        <translation>&#x3000;&#x3000;→ %1</translation>
    </message>
    <message>
        <source>position  %1</source>
        <translation>位置  %1</translation>
    </message>
    <message>
        <source>other     %1</source>
        <translation>对方  %1</translation>
    </message>
    <message>
        <source>%1 has no room to get out</source>
        <translation>%1 没有空间可以脱出</translation>
    </message>
    <message>
        <source>%1 reached the limit of impacts at t = %2</source>
        <translation>%1 在 t = %2 时达到撞击次数上限</translation>
    </message>
    <message>
        <source>%1 was pinned at t = %2</source>
        <translation>%1 在 t = %2 时被夹住</translation>
    </message>
    <message>
        <source>%1 was blocked by a stopped body at t = %2</source>
        <translation>%1 在 t = %2 时被已停下的刚体挡住</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>rule %1 fires: %2 touches %3</source>
        <translation>规则 %1 触发：%2 碰到 %3</translation>
    </message>
    <message>
        <source>  hit points of %1: %2 → %3</source>
        <translation>  %1 的生命值：%2 → %3</translation>
    </message>
    <message>
        <source>  no damage: %1 has no hit points</source>
        <translation>  无伤害：%1 没有生命值</translation>
    </message>
    <message>
        <source>  score: %1 → %2</source>
        <translation>  得分：%1 → %2</translation>
    </message>
    <message>
        <source>  %1 is safe through frame %2</source>
        <translation>  %1 无敌至第 %2 帧</translation>
    </message>
    <message>
        <source>  %1 stays: only bodies are removed</source>
        <translation>  %1 保留：只有刚体才会被移除</translation>
    </message>
    <message>
        <source>  the game is won</source>
        <translation>  游戏胜利</translation>
    </message>
    <message>
        <source>  the game is lost</source>
        <translation>  游戏失败</translation>
    </message>
    <message>
        <source>rule %1 waits: %2 is safe through frame %3</source>
        <translation>规则 %1 暂缓：%2 无敌至第 %3 帧</translation>
    </message>
    <message>
        <source>rule %1 fired when this touch began, and will not again until they part</source>
        <translation>规则 %1 已在这次接触开始时触发，两者分开之前不会再次触发</translation>
    </message>
    <message>
        <source>rule %1 does not fire: an earlier touch in this frame removed %2</source>
        <translation>规则 %1 不触发：本帧更早的一次接触已移除 %2</translation>
    </message>
    <message>
        <source>no rule is about the types &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>没有涉及类型“%1”和“%2”的规则</translation>
    </message>
    <message>
        <source>%1 is removed at the end of the frame</source>
        <translation>%1 将在本帧结束时被移除</translation>
    </message>
    <message>
        <source>not on the server: the export leaves bodies out</source>
        <translation>服务器上没有：导出不包含刚体</translation>
    </message>
    <message>
        <source>the server judges its players by its own rules</source>
        <translation>服务器按自己的规则判定玩家</translation>
    </message>
    <message>
        <source>%1 touched %2 (rule %3).</source>
        <translation>%1 碰到了 %2（规则 %3）。</translation>
    </message>
    <message>
        <source>%1 was removed on touching %2 (rule %3).</source>
        <translation>%1 碰到 %2 后被移除（规则 %3）。</translation>
    </message>
    <message>
        <source>%1 lost its last hit point to %2 (rule %3).</source>
        <translation>%1 被 %2 扣光了生命值（规则 %3）。</translation>
    </message>
    <message>
        <source>%1 left the play area.</source>
        <translation>%1 离开了游戏区域。</translation>
    </message>
    <message>
        <source>The map has no object with the id %1.</source>
        <translation>地图中没有 ID 为 %1 的对象。</translation>
    </message>
    <message>
        <source>The terrain has no cell in column %1 and row %2.</source>
        <translation>地形中没有第 %1 列、第 %2 行的格子。</translation>
    </message>
    <message>
        <source>Name two different objects.</source>
        <translation>请指定两个不同的对象。</translation>
    </message>
    <message>
        <source>frame %1: %2 is at %3 with velocity %4, and was recorded at %5 with velocity %6.</source>
        <translation>第 %1 帧：%2 位于 %3，速度为 %4；而录像中位于 %5，速度为 %6。</translation>
    </message>
    <message>
        <source>frame %1: %2 differs from the recording.</source>
        <translation>第 %1 帧：%2 与录像不一致。</translation>
    </message>
    <message>
        <source>frame %1: the score is %2, and was %3 in the recording.</source>
        <translation>第 %1 帧：得分为 %2，而录像中为 %3。</translation>
    </message>
    <message>
        <source>frame %1: the hit points, the spawners&apos; timers, the rules&apos; touches or the game&apos;s ending differ from the recording.</source>
        <translation>第 %1 帧：生命值、生成器的计时、规则的接触状态或游戏结局与录像不一致。</translation>
    </message>
    <message>
        <source>frame %1: one of the %3 bodies from %2 on differs from the recording.</source>
        <translation>第 %1 帧：从 %2 起的 %3 个刚体中，有一个与录像不一致。</translation>
    </message>
    <message>
        <source>frame %1: %2 is in the recording, but not in this run.</source>
        <translation>第 %1 帧：录像中有 %2，本次运行中没有。</translation>
    </message>
    <message>
        <source>frame %1: %2 is in this run, but not in the recording.</source>
        <translation>第 %1 帧：本次运行中有 %2，录像中没有。</translation>
    </message>
    <message>
        <source>frame %1: the moving platform %2 differs from the recording.</source>
        <translation>第 %1 帧：移动平台 %2 与录像不一致。</translation>
    </message>
    <message>
        <source>frame %1 differs from the recording, though no body can be singled out.</source>
        <translation>第 %1 帧与录像不一致，但无法确定是哪个刚体。</translation>
    </message>
    <message>
        <source>It was recorded with version %1 of the simulation, and this is version %2, so it may run differently.</source>
        <translation>它是用版本 %1 的模拟录制的，而当前为版本 %2，运行结果可能不同。</translation>
    </message>
    <message>
        <source>discrete</source>
        <translation>离散</translation>
    </message>
    <message>
        <source>clamped</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>substeps</source>
        <translation>子步</translation>
    </message>
    <message>
        <source>split-axis</source>
        <translation>分轴</translation>
    </message>
    <message>
        <source>continuous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>The server takes %1 for a wall: its top is at height %2, and the player reaches down to %3.</source>
        <translation>服务器会把 %1 当成墙：它的顶部高度为 %2，而玩家的底部在 %3。</translation>
    </message>
    <message>
        <source>Raise the player</source>
        <translation>抬高玩家</translation>
    </message>
    <message>
        <source>Make them bodies</source>
        <translation>转为刚体</translation>
    </message>
    <message>
        <source>Left out, since a polygon or polyline has more than %2 points: %1.</source>
        <translation>多边形或折线的顶点超过 %2 个，因此未导入：%1。</translation>
    </message>
    <message>
        <source>Never chosen, and now guessed otherwise than at the last import: %1.</source>
        <translation>从未手动选择，且本次的推测与上次导入不同：%1。</translation>
    </message>
    <message>
        <source>The file was written, but the disk did not confirm it, so a power cut could undo that: %1.</source>
        <translation>文件已写入，但未得到磁盘确认，断电可能使这次写入丢失：%1。</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels, and Carom draws at most %3 along a side.</source>
        <translation>图片为 %1 × %2 像素，而 Carom 能绘制的边长最多为 %3 像素。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The server refuses this file because it has a comment. Saving keeps the text of comments as notes, and exporting leaves it out.</source>
        <translation>文件含有注释，服务器会拒绝加载。保存时注释的文字会保留为备注，导出时则会去掉。</translation>
    </message>
    <message>
        <source>The plain loader skips &quot;version&quot; and both points. Only a server that decodes the full map type refuses this file because %1 is written as %2. Saving or exporting mends it.</source>
        <translation>普通加载器会跳过“version”以及起点和终点。%1 写成了 %2，只有解码完整地图类型的服务器才会拒绝加载此文件。保存或导出即可修复。</translation>
    </message>
    <message>
        <source>The plain loader skips &quot;version&quot; and both points. Only a server that decodes the full map type refuses this file because of how %3 values are written, the first being %1, written as %2. Saving or exporting mends them.</source>
        <translation>普通加载器会跳过“version”以及起点和终点。只有解码完整地图类型的服务器才会因 %3 个值的写法而拒绝加载此文件，第一个是 %1，写成了 %2。保存或导出即可修复。</translation>
    </message>
    <message>
        <source>The map was imported from this file, so nothing may replace it. Choose another name.</source>
        <translation>地图是从这个文件导入的，因此不能覆盖它。请换一个名称。</translation>
    </message>
    <message>
        <source>This file is one of the map&apos;s images, so nothing may replace it. Choose another name.</source>
        <translation>这个文件是地图用到的图片，因此不能覆盖它。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 Choose another name, or add --replace to overwrite it.</source>
        <translation>%1请换一个名称，或加上 --replace 覆盖它。</translation>
    </message>
    <message>
        <source>This file is a saved map.</source>
        <translation>这个文件是一张已保存的地图。</translation>
    </message>
    <message>
        <source>This file is a server map that Carom did not export.</source>
        <translation>这个文件是一张服务器地图，但不是由 Carom 导出的。</translation>
    </message>
    <message>
        <source>This file is an export.</source>
        <translation>这个文件是导出的地图。</translation>
    </message>
    <message>
        <source>This file is a recording of the map &quot;%1&quot;.</source>
        <translation>这个文件是地图“%1”的录像。</translation>
    </message>
    <message>
        <source>This file is a level of %1.</source>
        <translation>这个文件是 %1 的关卡。</translation>
    </message>
    <message>
        <source>This file holds something else.</source>
        <translation>这个文件存有其他内容。</translation>
    </message>
    <message>
        <source>Custom properties left out, since the server reads none: %1.</source>
        <translation>服务器不读取自定义属性，以下属性未导出：%1。</translation>
    </message>
    <message>
        <source>Unknown keys left out, since a strict server would refuse them: %1.</source>
        <translation>严格解码的服务器会拒绝未知的键，以下键未导出：%1。</translation>
    </message>
    <message>
        <source>Ids that several obstacles share, so that the server&apos;s verdicts cannot tell them apart: %1.</source>
        <translation>以下 ID 由多个障碍物共用，服务器的判定无法区分它们：%1。</translation>
    </message>
    <message>
        <source>The spawner %1 makes %2 bodies at once, and its area has room for %3, so they start inside each other.</source>
        <translation>生成器 %1 一次生成 %2 个刚体，而它的区域只容得下 %3 个，因此它们一开始就互相重叠。</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>扩大区域</translation>
    </message>
    <message>
        <source>Keep one</source>
        <translation>只留一个</translation>
    </message>
    <message>
        <source>Delete body</source>
        <translation>删除刚体</translation>
    </message>
    <message>
        <source>Problems of the kind %1 that this fix leaves: %2.</source>
        <translation>此次修复后，还剩 %2 个 %1 类问题。</translation>
    </message>
    <message>
        <source>Some places were not checked: a check stopped after testing %1 boxes and pieces that lie on top of each other.</source>
        <translation>有些地方未检查：一项检查在测试了 %1 个互相重叠的包围盒和碎片后停止了。</translation>
    </message>
    <message>
        <source>There is no verdict on %1: the search found no way there, but could not try every arrangement of the loose bodies.</source>
        <translation>无法判定能否到达 %1：搜索没有找到路线，但未能试遍可移动刚体的所有摆法。</translation>
    </message>
    <message>
        <source>There is no verdict on %1 and %2 more: the search found no way there, but could not try every arrangement of the loose bodies.</source>
        <translation>无法判定能否到达 %1 和另外 %2 个目标：搜索没有找到路线，但未能试遍可移动刚体的所有摆法。</translation>
    </message>
    <message>
        <source>If no loose body helps: %1</source>
        <translation>若不借助可移动刚体：%1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Your own remarks. Comments in the file are kept here. It is not exported.</source>
        <translation>你自己的备注。文件中的注释会保留在这里。备注不会导出。</translation>
    </message>
    <message>
        <source>%1 cannot push its load any further, and waits from t = %2</source>
        <translation>%1 已推不动前方的刚体，从 t = %2 起等待</translation>
    </message>
    <message>
        <source>%1 is crushed: it has no room to give way</source>
        <translation>%1 受到挤压：已没有退让的空间</translation>
    </message>
    <message>
        <source>%1 The checks stopped, and start again at the next edit.</source>
        <translation>%1检查已停止，将在下次编辑时重新开始。</translation>
    </message>
    <message>
        <source>Rule %1 never fires: for a crush, &quot;%2&quot; must be the type of a body, and &quot;%3&quot; that of a solid moving platform.</source>
        <translation>规则 %1 永远不会触发：要发生挤压，“%2”必须是刚体的类型，“%3”必须是实心移动平台的类型。</translation>
    </message>
    <message>
        <source>Only if crushed</source>
        <translation>仅在被挤压时</translation>
    </message>
    <message>
        <source>The rule fires only when B is a moving platform that pins A against something.</source>
        <translation>仅当 B 是移动平台，并把 A 压在别的东西上时，此规则才触发。</translation>
    </message>
    <message>
        <source>rule %1 fires: %2 is crushed by %3</source>
        <translation>规则 %1 触发：%2 被 %3 挤压</translation>
    </message>
    <message>
        <source>%1 was crushed by %2 (rule %3).</source>
        <translation>%1 被 %2 挤压（规则 %3）。</translation>
    </message>
    <message>
        <source>%1 does not touch %2, but is crushed by it through other bodies.</source>
        <translation>%1 没有碰到 %2，但隔着其他刚体被它挤压。</translation>
    </message>
    <message>
        <source>This file already exists.</source>
        <translation>此文件已存在。</translation>
    </message>
    <message>
        <source>it holds a zero byte</source>
        <translation>其中含有零字节</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>This map has no terrain cells. Paint some, or use Map ▸ Terrain Size.</source>
        <translation>此地图没有地形格子。请先绘制，或使用“地图 ▸ 地形大小”。</translation>
    </message>
    <message>
        <source>The terrain&apos;s rows do not match its size. Fix that in the Problems panel first.</source>
        <translation>地形的各行与其大小不符。请先在“问题”面板中修复。</translation>
    </message>
    <message>
        <source>Cells would be lost: the terrain would have to grow past the %1 cells that the server accepts.</source>
        <translation>格子会丢失：地形将不得不超过服务器接受的 %1 个格子。</translation>
    </message>
    <message>
        <source>None of these objects touch. Combine Shapes makes one object of separate ones.</source>
        <translation>这些对象互不接触。“合并形状”可以把分离的对象合为一个。</translation>
    </message>
    <message>
        <source>%1 is at heights %2 to %3, and %4 at %5 to %6. Give them the same heights first.</source>
        <translation>%1 的高度为 %2 到 %3，而 %4 为 %5 到 %6。请先把它们设为相同的高度。</translation>
    </message>
    <message>
        <source>%1 and %2 collide differently. Only one is a body, a sensor or one-way, or their paths or layers differ.</source>
        <translation>%1 和 %2 的碰撞方式不同：只有一个是刚体、传感器或单向的，或者它们的路径或碰撞层不同。</translation>
    </message>
    <message>
        <source>The bounds of %1 are inverted. Fix that in the Problems panel first.</source>
        <translation>%1 的包围盒是颠倒的。请先在“问题”面板中修复。</translation>
    </message>
    <message>
        <source>Select what is to be cut, and the newer object that cuts it.</source>
        <translation>请选择要被切割的对象，以及用来切割它的较新对象。</translation>
    </message>
    <message>
        <source>%1 is the newest, so it cuts the others, but it overlaps none of them.</source>
        <translation>%1 是最新的对象，因此由它切割其余对象，但它与它们都不重叠。</translation>
    </message>
    <message>
        <source>%1 is at heights %2 to %3, so it cannot cut through %4, at %5 to %6. Make it taller first.</source>
        <translation>%1 的高度为 %2 到 %3，无法切穿 %4（高度为 %5 到 %6）。请先把它加高。</translation>
    </message>
    <message>
        <source>Joined %1 objects into %2.</source>
        <translation>已将 %1 个对象合并为 %2。</translation>
    </message>
    <message>
        <source>Joined %1 objects into %2 separate ones.</source>
        <translation>已将 %1 个对象合并为 %2 个互不相连的对象。</translation>
    </message>
    <message>
        <source>Their types or properties differed, and those of the oldest were kept.</source>
        <translation>它们的类型或属性不同，已保留最早那个对象的。</translation>
    </message>
    <message>
        <source>Cut %1 out of %2.</source>
        <translation>已从 %2 中减去 %1。</translation>
    </message>
    <message>
        <source>Cut %1 out of %2 objects.</source>
        <translation>已从 %2 个对象中减去 %1。</translation>
    </message>
    <message>
        <source>These shapes have too many corners or crossings to work out at once. Select fewer or simpler ones.</source>
        <translation>这些形状的顶点或交叉太多，无法一次算出。请选择更少或更简单的形状。</translation>
    </message>
    <message>
        <source>The result would need more than the %1 shapes that an object can hold.</source>
        <translation>结果所需的形状超过了一个对象所能容纳的 %1 个。</translation>
    </message>
    <message>
        <source>With objects</source>
        <translation>连同对象</translation>
    </message>
    <message>
        <source>A new selection also takes the objects that lie mostly on its cells.</source>
        <translation>新的选区也会选中大部分位于其格子上的对象。</translation>
    </message>
    <message>
        <source>Lower left</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>The left and bottom edges. The opposite edges stay where they are.</source>
        <translation>左边和底边的位置。对边保持不动。</translation>
    </message>
    <message>
        <source>Upper right</source>
        <translation>右上角</translation>
    </message>
    <message>
        <source>The right and top edges. The opposite edges stay where they are.</source>
        <translation>右边和顶边的位置。对边保持不动。</translation>
    </message>
    <message>
        <source>Box type</source>
        <translation>矩形类型</translation>
    </message>
    <message>
        <source>The type of what you draw next.</source>
        <translation>接下来绘制的对象的类型。</translation>
    </message>
    <message>
        <source>Circle type</source>
        <translation>圆的类型</translation>
    </message>
    <message>
        <source>Polygon type</source>
        <translation>多边形类型</translation>
    </message>
    <message>
        <source>Ball type</source>
        <translation>小球类型</translation>
    </message>
    <message>
        <source>Ball radius</source>
        <translation>小球半径</translation>
    </message>
    <message>
        <source>Ball restitution</source>
        <translation>小球弹性</translation>
    </message>
    <message>
        <source>Character size</source>
        <translation>角色大小</translation>
    </message>
    <message>
        <source>The width and height of the next character.</source>
        <translation>下一个角色的宽度和高度。</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Cells along each side of the brush and the eraser.</source>
        <translation>画笔和橡皮擦每边的格子数。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>How the copies are laid out.</source>
        <translation>副本的排列方式。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many there will be, with the original.</source>
        <translation>包括原对象在内的总数。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>From the centre of one to the centre of the next.</source>
        <translation>相邻两个的中心之间的距离。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The centre stays, and the original moves onto the circle.</source>
        <translation>圆心不动，原对象移到圆周上。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>圆心</translation>
    </message>
    <message>
        <source>The original stays, and the radius follows.</source>
        <translation>原对象不动，半径随之改变。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆心角</translation>
    </message>
    <message>
        <source>Turn copies</source>
        <translation>旋转副本</translation>
    </message>
    <message>
        <source>Each copy faces the centre as the original does.</source>
        <translation>每个副本相对圆心的朝向都与原对象相同。</translation>
    </message>
    <message>
        <source>Scale by</source>
        <translation>缩放倍数</translation>
    </message>
    <message>
        <source>1.2 or 120% makes each a fifth bigger.</source>
        <translation>1.2 或 120% 使每个对象增大五分之一。</translation>
    </message>
    <message>
        <source>Rotate by</source>
        <translation>旋转角度</translation>
    </message>
    <message>
        <source>A prefab needs at least one obstacle, body or marker.</source>
        <translation>预制体至少需要一个障碍物、刚体或标记点。</translation>
    </message>
    <message>
        <source>Another prefab has the id &quot;%1&quot;.</source>
        <translation>另一个预制体已使用 ID“%1”。</translation>
    </message>
    <message>
        <source>A map can hold at most %1 prefabs.</source>
        <translation>一张地图最多可有 %1 个预制体。</translation>
    </message>
    <message>
        <source>A prefab can hold at most %1 objects.</source>
        <translation>一个预制体最多可有 %1 个对象。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>One-way ledge</source>
        <translation>单向平台</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升降台</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>画笔半径</translation>
    </message>
    <message>
        <source>How far from the pointer instances are placed.</source>
        <translation>在距指针多远的范围内放置实例。</translation>
    </message>
    <message>
        <source>The least distance between the centres of two instances.</source>
        <translation>两个实例中心之间的最小距离。</translation>
    </message>
    <message>
        <source>Leaves a player&apos;s width between the instances, and around other solids, markers, the start and the end.</source>
        <translation>在实例之间，以及其他实体、标记点、起点和终点周围，留出一个玩家的宽度。</translation>
    </message>
    <message>
        <source>The smallest size, as a multiple of the prefab&apos;s.</source>
        <translation>最小尺寸，以预制体尺寸的倍数表示。</translation>
    </message>
    <message>
        <source>The largest size, as a multiple of the prefab&apos;s.</source>
        <translation>最大尺寸，以预制体尺寸的倍数表示。</translation>
    </message>
    <message>
        <source>The same stroke with the same seed gives the same places, sizes and angles.</source>
        <translation>笔画和种子相同时，位置、尺寸和角度也相同。</translation>
    </message>
    <message>
        <source>Angle from</source>
        <translation>最小角度</translation>
    </message>
    <message>
        <source>Angle to</source>
        <translation>最大角度</translation>
    </message>
    <message>
        <source>The character cannot reach %1.</source>
        <translation>角色无法到达 %1。</translation>
    </message>
    <message>
        <source>A player of radius %1 cannot stand at %2: %3 is in the way.</source>
        <translation>半径为 %1 的玩家无法站在 %2 处，挡住它的是：%3。</translation>
    </message>
    <message>
        <source>A player of radius %1 cannot reach %2 from the start.</source>
        <translation>半径为 %1 的玩家无法从起点到达 %2。</translation>
    </message>
    <message>
        <source>The object with the id %1 is a marker, which collides with nothing.</source>
        <translation>ID 为 %1 的对象是标记点，不与任何东西碰撞。</translation>
    </message>
    <message>
        <source>Markers left out, since the server has none: %1.</source>
        <translation>服务器不支持标记点，%1 个标记点未导出。</translation>
    </message>
    <message>
        <source>What your game takes new markers for, such as spawn or camera.</source>
        <translation>新标记点在游戏中的用途，例如 spawn 或 camera。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>What rules and your game take new zones for, such as lava or checkpoint.</source>
        <translation>新区域在规则和游戏中的用途，例如 lava 或 checkpoint。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Drag a box from corner to corner, or a circle from its centre.</source>
        <translation>从一角拖到对角绘制矩形，或从圆心向外拖动绘制圆。</translation>
    </message>
    <message>
        <source>A player of radius %2 can stand at %1.</source>
        <translation>半径为 %2 的玩家可以站在 %1。</translation>
    </message>
    <message>
        <source>The centre %1 is in column %2 and row %3, outside the terrain&apos;s %4 × %5 cells.</source>
        <translation>中心 %1 位于第 %2 列、第 %3 行，在地形的 %4 × %5 格之外。</translation>
    </message>
    <message>
        <source>The centre %1 is in cell (%2, %3), which is blocked.</source>
        <translation>中心 %1 位于格子 (%2, %3)，该格不可通行。</translation>
    </message>
    <message>
        <source>The centre %1 is in cell (%2, %3), which the terrain&apos;s data lacks. The server crashes.</source>
        <translation>中心 %1 位于格子 (%2, %3)，而地形数据中缺少该格。服务器会崩溃。</translation>
    </message>
    <message>
        <source>The cube at %1 overlaps %2 by %3 along X, %4 along %5 and %6 along %7.</source>
        <translation>位于 %1 的立方体与 %2 重叠：X 方向 %3，%5 方向 %4，%7 方向 %6。</translation>
    </message>
    <message>
        <source>Free: it goes %1 and ends at %3. Samples tested: %2.</source>
        <translation>畅通：移动 %1，停在 %3。共检测 %2 个采样点。</translation>
    </message>
    <message>
        <source>Stopped by sample %1 of %2, after %3 of %4. It ends at %5.</source>
        <translation>在第 %1 个采样点（共 %2 个）受阻，%4 中走了 %3，停在 %5。</translation>
    </message>
    <message>
        <source>The samples miss %1: the swept rules stop at %2.</source>
        <translation>采样点漏掉了 %1：扫掠规则会停在 %2。</translation>
    </message>
    <message>
        <source>The swept rules go %1 further, to %2.</source>
        <translation>扫掠规则会多走 %1，到达 %2。</translation>
    </message>
    <message>
        <source>The server ended this move at %1, where its next sample meets player %2.</source>
        <translation>服务器让这次移动停在 %1，因为下一个采样点会碰到玩家 %2。</translation>
    </message>
    <message>
        <source>The server ended this move at %1, touching player %2.</source>
        <translation>服务器让这次移动停在 %1，紧挨着玩家 %2。</translation>
    </message>
    <message>
        <source>The move is longer than the limit of %1.</source>
        <translation>移动距离超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The end cannot be reached: the gap between %1 and %2 at %3 is %4 wide, and the player needs %5.</source>
        <translation>无法到达终点：%1 与 %2 之间位于 %3 的间隙宽 %4，而玩家需要 %5。</translation>
    </message>
    <message>
        <source>The end cannot be reached: the exported boxes of %1 and %2 leave a gap of %4 at %3, and the player needs %5.</source>
        <translation>无法到达终点：%1 与 %2 导出的包围盒在 %3 只留下 %4 的间隙，而玩家需要 %5。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: it is %2 too high.</source>
        <translation>角色无法到达 %1：高出了 %2。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: it is %2 too far.</source>
        <translation>角色无法到达 %1：水平距离还差 %2。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: at its nearest, it is %2 away.</source>
        <translation>角色无法到达 %1：最近时仍相距 %2。</translation>
    </message>
    <message>
        <source>A player of radius %3 can step through %1: it is %2 thick, and the server&apos;s samples need %4.</source>
        <translation>半径为 %3 的玩家可以穿过 %1：它厚 %2，而服务器的采样要求至少 %4。</translation>
    </message>
    <message>
        <source>A player of radius %3 can step through the thin part of %1: its exported boxes are %2 thick there, and the server&apos;s samples need %4.</source>
        <translation>半径为 %3 的玩家可以穿过 %1 较薄的部分：该处导出的包围盒厚 %2，而服务器的采样要求至少 %4。</translation>
    </message>
    <message>
        <source>There is a gap of only %3 between %1 and %2.</source>
        <translation>%1 与 %2 之间有一道仅 %3 的缝隙。</translation>
    </message>
    <message>
        <source>There is a step of only %3 between %1 and %2, on which a player catches.</source>
        <translation>%1 与 %2 之间有一处仅 %3 的错位，会卡住玩家。</translation>
    </message>
    <message>
        <source>The gap between %1 and %2 is just too narrow: it is %3 wide, and the player needs %4.</source>
        <translation>%1 与 %2 之间的间隙略窄：宽 %3，而玩家需要 %4。</translation>
    </message>
    <message>
        <source>The gap between %1 and %2 is exactly the %3 that the player needs, and the server&apos;s rounding shuts it.</source>
        <translation>%1 与 %2 之间的间隙恰好是玩家所需的 %3，服务器的舍入误差会使其无法通过。</translation>
    </message>
    <message>
        <source>The gap between %1 and %2 is too narrow: it is %3 wide, and at that angle the player&apos;s cube needs %4.</source>
        <translation>%1 与 %2 之间的间隙太窄：宽 %3，而在这个角度下玩家的立方体需要 %4。</translation>
    </message>
    <message>
        <source>The gap between %1 and %2 is wide enough as drawn, but the exported boxes leave %3, and the player needs %4.</source>
        <translation>%1 与 %2 之间的间隙按所绘形状是够宽的，但导出的包围盒只留下 %3，而玩家需要 %4。</translation>
    </message>
    <message>
        <source>The body %1 starts %3 deep in %2.</source>
        <translation>刚体 %1 一开始就陷入 %2 达 %3。</translation>
    </message>
    <message>
        <source>The body %1 can reach %2. In this motion mode, more than %3 can take it through the thinnest solid.</source>
        <translation>刚体 %1 的速度可达 %2。在当前运动模式下，超过 %3 就可能穿透最薄的实体。</translation>
    </message>
    <message>
        <source>The obstacle %1 is exported up to %3 larger than drawn (boxes: %2).</source>
        <translation>障碍物 %1 导出后比所绘形状最多大出 %3（%2 个包围盒）。</translation>
    </message>
    <message>
        <source>The play area of %1 is ignored: it needs both a width and a height.</source>
        <translation>%1 的游戏区域不会生效：宽度和高度缺一不可。</translation>
    </message>
    <message>
        <source>The terrain is now %1 boxes, with border walls. Boxes stop a player&apos;s whole cube and cells only its centre, so every passage is %2 narrower.</source>
        <translation>地形现已变为 %1 个包围盒，并带有边界墙。包围盒阻挡玩家的整个立方体，而格子只阻挡其中心，因此每条通道都窄了 %2。</translation>
    </message>
    <message>
        <source>This closes the route from the start to the end, at %1.</source>
        <translation>这会在 %1 处切断从起点到终点的路线。</translation>
    </message>
    <message>
        <source>This closes the way from the start to the area around %1.</source>
        <translation>这会切断从起点到 %1 附近区域的通路。</translation>
    </message>
    <message>
        <source>Polylines, made walls %2 thick: %1.</source>
        <translation>折线已转为厚 %2 的墙：%1。</translation>
    </message>
    <message>
        <source>The level&apos;s left or bottom edge has moved, so everything was shifted by %1.</source>
        <translation>关卡的左边缘或下边缘有变动，因此所有内容平移了 %1。</translation>
    </message>
    <message>
        <source>The source&apos;s cells are %1 wide and Carom&apos;s were %2, so painted cells were carried over by their position.</source>
        <translation>源文件的格子宽 %1，而 Carom 中的宽 %2，因此绘制的格子按位置迁移。</translation>
    </message>
    <message>
        <source>The cell size was %1 in Carom, and is now the source&apos;s new one, %2.</source>
        <translation>格子大小在 Carom 中原为 %1，现改为源文件的新值 %2。</translation>
    </message>
    <message>
        <source>The end point&apos;s height above the ground.</source>
        <translation>终点离地面的高度。</translation>
    </message>
    <message>
        <source>Down the screen for a side view, which is negative z or positive y. None for top-down.</source>
        <translation>横版地图指向屏幕下方，即负 z 或正 y 方向；俯视地图不设重力。</translation>
    </message>
    <message>
        <source>Counter-clockwise, or clockwise in pixels. Moving bodies keep their angle.</source>
        <translation>逆时针方向，以像素显示时为顺时针。运动的刚体保持角度不变。</translation>
    </message>
    <message>
        <source>Counter-clockwise, or clockwise in pixels.</source>
        <translation>逆时针方向，以像素显示时为顺时针。</translation>
    </message>
    <message>
        <source>%1 is %3 deep in %2</source>
        <translation>%1 陷入 %2 达 %3</translation>
    </message>
    <message>
        <source>frame %1: %2 tunnels through %3, moving %4 at once</source>
        <translation>第 %1 帧：%2 穿透 %3，一次移动了 %4</translation>
    </message>
    <message>
        <source>frame %1: %2 tunnels through %3, moving %4 at once; %5 times in all</source>
        <translation>第 %1 帧：%2 穿透 %3，一次移动了 %4；共 %5 次</translation>
    </message>
    <message>
        <source>%1 was found %3 deep in %2.</source>
        <translation>检测到 %1 陷入 %2 达 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 were never candidates: they end the frame %3 apart.</source>
        <translation>%1 与 %2 从未成为候选对：本帧结束时两者相距 %3。</translation>
    </message>
    <message>
        <source>%1 missed %2 by %3.</source>
        <translation>%1 差 %3 没有碰到 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3, but neither presses on the other.</source>
        <translation>%1 与 %2 重叠 %3，但彼此没有挤压。</translation>
    </message>
    <message>
        <source>%1 tunnelled through %2: it moved %3 between two tests. %4</source>
        <translation>%1 穿透了 %2：它在两次检测之间移动了 %3。%4</translation>
    </message>
    <message>
        <source>%1 cut a corner of %2: it moved %3 between two tests. %4</source>
        <translation>%1 切过了 %2 的一角：它在两次检测之间移动了 %3。%4</translation>
    </message>
    <message>
        <source>gap %1 at t = %2</source>
        <translation>t = %2 时间隙为 %1</translation>
    </message>
    <message>
        <source>%1 deep at t = %2</source>
        <translation>t = %2 时陷入 %1</translation>
    </message>
    <message>
        <source>closest %1 at t = %2</source>
        <translation>t = %2 时最近，相距 %1</translation>
    </message>
    <message>
        <source>ground %1 below</source>
        <translation>地面在下方 %1</translation>
    </message>
    <message>
        <source>moved %1 at once</source>
        <translation>一次移动了 %1</translation>
    </message>
    <message>
        <source>speed clamped from %1 to %2</source>
        <translation>速度从 %1 限制到 %2</translation>
    </message>
    <message>
        <source>The server ended this move at %1, %2 from where this map ends it.</source>
        <translation>服务器让这次移动停在 %1，与按本地图算出的位置相差 %2。</translation>
    </message>
    <message>
        <source>The server ended this move at %1, but on this map %3 stops it %2 earlier.</source>
        <translation>服务器让这次移动停在 %1，但在本地图上，%3 会提前 %2 挡住它。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: on the way, the top of %2 at %3 is %4 too high.</source>
        <translation>角色无法到达 %1：途中 %2 位于 %3 的顶面高出了 %4。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: on the way, the top of %2 at %3 is %4 too far.</source>
        <translation>角色无法到达 %1：途中到 %2 位于 %3 的顶面，水平距离还差 %4。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: on the way, it gets no nearer than %4 to the top of %2 at %3.</source>
        <translation>角色无法到达 %1：途中与 %2 位于 %3 的顶面最近时仍相距 %4。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: where it comes nearest, %2 is in the way at %3.</source>
        <translation>角色无法到达 %1：在最接近的地方，%2 在 %3 挡住了去路。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: on the way, it does not fit past %2 at %3.</source>
        <translation>角色无法到达 %1：途中 %2 旁位于 %3 的空隙太窄，无法通过。</translation>
    </message>
    <message>
        <source>The character cannot reach %1: %2 jams the way at %3.</source>
        <translation>角色无法到达 %1：%2 卡在 %3，堵住了去路。</translation>
    </message>
    <message>
        <source>%2 bodies start inside each other at %3. The first is %1.</source>
        <translation>有 %2 个刚体一开始就在 %3 互相重叠，第一个是 %1。</translation>
    </message>
    <message>
        <source>%1 Where a player comes nearest, %2 is in the way at %3.</source>
        <translation>%1在玩家最接近的地方，%2 在 %3 挡住了去路。</translation>
    </message>
    <message>
        <source>The way that it faces, from the right: counter-clockwise, or clockwise in pixels.</source>
        <translation>它面对的方向，从右方起按逆时针计算，以像素显示时按顺时针。</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Count in pixels</source>
        <translation>以像素为单位</translation>
    </message>
    <message>
        <source>Shows the map in your game&apos;s pixels, with Y down. The file stays in metres.</source>
        <translation>按游戏的像素显示地图，Y 轴向下。文件仍以米为单位。</translation>
    </message>
    <message>
        <source>Pixels to 1 m</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>How many of your game&apos;s pixels make a metre.</source>
        <translation>游戏中多少个像素为一米。</translation>
    </message>
    <message>
        <source>Pixel origin (m)</source>
        <translation>像素原点（米）</translation>
    </message>
    <message>
        <source>Where pixel (0, 0) lies, in metres with Z up.</source>
        <translation>像素 (0, 0) 所在的位置，以米为单位，Z 轴向上。</translation>
    </message>
    <message>
        <source>Another part of %1 blocks the doorway, so widening it does not help.</source>
        <translation>%1 的另一部分挡住了门洞，加宽也无济于事。</translation>
    </message>
    <message>
        <source>Widen doorway</source>
        <translation>加宽门洞</translation>
    </message>
    <message>
        <source>A wall needs at least two different points, and a closed wall needs three.</source>
        <translation>墙至少需要两个不同的点，闭合的墙需要三个。</translation>
    </message>
    <message>
        <source>The openings would leave nothing of the wall.</source>
        <translation>这些开口会把整面墙都去掉。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>From one face of the wall to the other.</source>
        <translation>墙的一面到另一面的距离。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Joins the wall&apos;s last point to its first.</source>
        <translation>把墙的最后一个点与第一个点连起来。</translation>
    </message>
    <message>
        <source>Ring radius</source>
        <translation>环形墙半径</translation>
    </message>
    <message>
        <source>From the centre to the middle of the wall.</source>
        <translation>从圆心到墙的中线。</translation>
    </message>
    <message>
        <source>Opening width</source>
        <translation>开口宽度</translation>
    </message>
    <message>
        <source>The width of every opening in the selected walls.</source>
        <translation>所选墙上每个开口的宽度。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Drag along the top of a slope, from one end to the other, instead of from corner to corner.</source>
        <translation>沿斜坡的顶面从一端拖到另一端，而不是从一角拖到对角。</translation>
    </message>
    <message>
        <source>New opening width</source>
        <translation>新开口宽度</translation>
    </message>
    <message>
        <source>The width of the opening that a click on a wall adds.</source>
        <translation>单击墙时所添加的开口的宽度。</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>墙的厚度</translation>
    </message>
    <message>
        <source>The thickness of the walls that you draw.</source>
        <translation>所画的墙的厚度。</translation>
    </message>
    <message>
        <source>Across and up the screen, before it is turned. The centre stays where it is.</source>
        <translation>旋转之前沿屏幕横向和纵向的尺寸。中心位置保持不变。</translation>
    </message>
    <message>
        <source>The doorway in %1 is too narrow: it is %2 wide, and the player needs %3.</source>
        <translation>%1 的门洞太窄：宽 %2，而玩家需要 %3。</translation>
    </message>
    <message>
        <source>The doorway in %1 is too narrow: it is %2 wide, and at that angle the player&apos;s cube needs %3.</source>
        <translation>%1 的门洞太窄：宽 %2，而在这个角度下玩家的立方体需要 %3。</translation>
    </message>
    <message>
        <source>The doorway in %1 is too narrow: it is %2 wide, and the character needs %3.</source>
        <translation>%1 的门洞太窄：宽 %2，而角色需要 %3。</translation>
    </message>
    <message>
        <source>The doorway in %1 is wide enough as drawn, but the exported boxes leave %2, and the player needs %3.</source>
        <translation>%1 的门洞按所画的形状足够宽，但导出的包围盒只留下 %2，而玩家需要 %3。</translation>
    </message>
    <message>
        <source>The doorway in %1 is exactly the %3 that the player needs, and the server&apos;s rounding shuts it.</source>
        <translation>%1 的门洞恰好是玩家所需的 %3，服务器的舍入误差把它封住了。</translation>
    </message>
    <message>
        <source>The doorway between %1 and %2 is too narrow, and shuts off a room: it is %3 wide, and the player needs %4.</source>
        <translation>%1 与 %2 之间的门洞太窄，使一个房间无法进出：宽 %3，而玩家需要 %4。</translation>
    </message>
    <message>
        <source>A player cannot reach %1 from the start: where the player comes nearest, %2 is in the way at %3.</source>
        <translation>玩家无法从起点到达 %1：在最接近的地方，%2 在 %3 挡住了去路。</translation>
    </message>
    <message>
        <source>A player cannot reach %1 from the start: the gap between %2 and %3 at %4 is %5 wide, and the player needs %6.</source>
        <translation>玩家无法从起点到达 %1：%2 与 %3 之间位于 %4 的间隙宽 %5，而玩家需要 %6。</translation>
    </message>
    <message>
        <source>A player cannot reach %1 from the start: the exported boxes of %2 and %3 leave a gap of %5 at %4, and the player needs %6.</source>
        <translation>玩家无法从起点到达 %1：%2 与 %3 导出的包围盒在 %4 只留下 %5 的间隙，而玩家需要 %6。</translation>
    </message>
    <message>
        <source>Cells would be lost: the terrain cannot grow past its left or bottom edge.</source>
        <translation>格子会丢失：地形不能越过其左边缘或下边缘扩展。</translation>
    </message>
    <message>
        <source>The copied cells are %1 wide and these are %2, so the objects on them would not fit.</source>
        <translation>复制的格子宽 %1，而这里的宽 %2，格子上的对象将无法对齐。</translation>
    </message>
    <message>
        <source>From the original to the last copy: counter-clockwise, or clockwise in pixels. 360 is the whole circle.</source>
        <translation>从原对象到最后一个副本的角度：逆时针方向，以像素显示时为顺时针。360 为整圆。</translation>
    </message>
    <message>
        <source>A player cannot reach %1 from the start: the doorway in %2 is too narrow.</source>
        <translation>玩家无法从起点到达 %1：%2 的门洞太窄。</translation>
    </message>
    <message>
        <source>The end cannot be reached: the doorway in %1 is too narrow.</source>
        <translation>无法到达终点：%1 的门洞太窄。</translation>
    </message>
    <message>
        <source>The result is no longer a wall, so it has no thickness or openings to edit.</source>
        <translation>结果不再是墙，因此没有可编辑的厚度和开口。</translation>
    </message>
    <message>
        <source>Free: it goes %1 and ends at %2. The swept rules test the whole way.</source>
        <translation>畅通：移动 %1，停在 %2。扫掠规则检测整条路径。</translation>
    </message>
    <message>
        <source>The swept rules stop it at %1, after %2 of %3. It ends at %4.</source>
        <translation>按扫掠规则，它被 %1 挡住，%3 中走了 %2，停在 %4。</translation>
    </message>
    <message>
        <source>The swept rules test the start, so the player stays there.</source>
        <translation>扫掠规则会检测起始位置，因此玩家停在原地。</translation>
    </message>
    <message>
        <source>At %1 the move reaches a cell that the terrain&apos;s data lacks. The server crashes.</source>
        <translation>这次移动在 %1 到达地形数据中缺少的格子，服务器会崩溃。</translation>
    </message>
    <message>
        <source>Reference (samples)</source>
        <translation>参考（采样）</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>扫掠</translation>
    </message>
    <message>
        <source>Server rules</source>
        <translation>服务器规则</translation>
    </message>
    <message>
        <source>How your server tests a move: at samples along it, or swept along the whole way.</source>
        <translation>你的服务器如何检测一次移动：沿途采样，或扫掠整条路径。</translation>
    </message>
    <message>
        <source>Server stride</source>
        <translation>服务器采样步长</translation>
    </message>
    <message>
        <source>The longest step between the samples that your server takes of a move.</source>
        <translation>你的服务器对一次移动采样时，相邻采样点之间的最大距离。</translation>
    </message>
    <message>
        <source>Server cell limit</source>
        <translation>服务器格子上限</translation>
    </message>
    <message>
        <source>Your server refuses a terrain with more cells than this.</source>
        <translation>地形的格子数超过此值时，你的服务器会拒绝加载。</translation>
    </message>
    <message>
        <source>Unknown keys left out: %1.</source>
        <translation>已略去的未知键：%1。</translation>
    </message>
    <message>
        <source>The export would pass the limit of %1 objects at %2.</source>
        <translation>导出到 %2 时将超过 %1 个对象的上限。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; of %2 cannot be used: %3</source>
        <translation>%2 的属性“%1”无法使用：%3</translation>
    </message>
    <message>
        <source>Carom does not know the value &quot;%1&quot; for it.</source>
        <translation>Carom 无法识别它的值“%1”。</translation>
    </message>
    <message>
        <source>This file is Carom&apos;s own export and holds a whole map, so it cannot update another. Import it as a new map.</source>
        <translation>此文件是 Carom 自己导出的，包含完整的地图，因此不能用来更新另一张地图。请将它导入为新地图。</translation>
    </message>
    <message>
        <source>Edits made in Tiled since Carom exported this file: %1 changed, %2 added, %3 removed.</source>
        <translation>Carom 导出此文件后在 Tiled 中所做的编辑：修改 %1 个，新增 %2 个，删除 %3 个。</translation>
    </message>
    <message>
        <source>Left out, since only the shapes on Carom&apos;s own layers are read from its export: %1.</source>
        <translation>以下内容已省略，因为从 Carom 的导出文件中只读取其自有图层上的形状：%1。</translation>
    </message>
    <message>
        <source>Shapes on the terrain layer that are not whole cells, and became obstacles: %1.</source>
        <translation>地形图层上不是完整格子、因而变成障碍物的形状：%1。</translation>
    </message>
    <message>
        <source>Shown in the object list. The extended and Tiled exports keep it.</source>
        <translation>显示在对象列表中。扩展导出和 Tiled 导出会保留它。</translation>
    </message>
    <message>
        <source>Reports what enters and leaves, and stops nothing. The extended and Tiled exports keep it as a zone.</source>
        <translation>报告进入和离开的对象，不阻挡任何东西。扩展导出和 Tiled 导出会将它保留为区域。</translation>
    </message>
    <message>
        <source>This file is Carom&apos;s export, but it has been edited in Tiled since. Import it to keep those edits.</source>
        <translation>此文件是 Carom 导出的，但之后在 Tiled 中被编辑过。导入它即可保留这些编辑。</translation>
    </message>
    <message>
        <source>The name of a Tiled map must end in .tmx for XML, or in .tmj for JSON.</source>
        <translation>Tiled 地图的文件名必须以 .tmx（XML）或 .tmj（JSON）结尾。</translation>
    </message>
    <message>
        <source>The map does not count in pixels, so the export has %1 to a metre, from its top left corner.</source>
        <translation>此地图不以像素计量，因此导出时每米为 %1 像素，从其左上角算起。</translation>
    </message>
    <message>
        <source>Walls, masks and compounds cut into exact pieces: %1. Pieces made of them: %2.</source>
        <translation>被精确切分的墙、遮罩和复合对象：%1。切分出的块数：%2。</translation>
    </message>
    <message>
        <source>Inverted bounds</source>
        <translation>颠倒的包围盒</translation>
    </message>
    <message>
        <source>JSON that the server refuses</source>
        <translation>服务器拒绝的 JSON</translation>
    </message>
    <message>
        <source>Floors that the server takes for walls</source>
        <translation>被服务器当作墙的地面</translation>
    </message>
    <message>
        <source>Blocked markers</source>
        <translation>被挡住的标记点</translation>
    </message>
    <message>
        <source>Unreachable markers</source>
        <translation>无法到达的标记点</translation>
    </message>
    <message>
        <source>Unreachable platforms</source>
        <translation>无法到达的平台</translation>
    </message>
    <message>
        <source>Unreachable pickups</source>
        <translation>无法到达的拾取物</translation>
    </message>
    <message>
        <source>Leaks between corners</source>
        <translation>角与角之间的漏洞</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>过薄的墙</translation>
    </message>
    <message>
        <source>Obstacles above or below the player</source>
        <translation>高于或低于玩家的障碍物</translation>
    </message>
    <message>
        <source>Narrow doorways</source>
        <translation>过窄的门洞</translation>
    </message>
    <message>
        <source>Narrow gaps</source>
        <translation>过窄的间隙</translation>
    </message>
    <message>
        <source>Hairline gaps</source>
        <translation>细缝</translation>
    </message>
    <message>
        <source>Tiny steps</source>
        <translation>微小错位</translation>
    </message>
    <message>
        <source>Duplicate obstacles</source>
        <translation>重复的障碍物</translation>
    </message>
    <message>
        <source>Buried obstacles</source>
        <translation>被掩埋的障碍物</translation>
    </message>
    <message>
        <source>Objects outside the terrain</source>
        <translation>地形之外的对象</translation>
    </message>
    <message>
        <source>Coarse exports</source>
        <translation>粗糙的导出</translation>
    </message>
    <message>
        <source>Bodies inside solids</source>
        <translation>位于实体内的刚体</translation>
    </message>
    <message>
        <source>Bodies on one point</source>
        <translation>重合于一点的刚体</translation>
    </message>
    <message>
        <source>Bodies that can tunnel</source>
        <translation>可能穿透的刚体</translation>
    </message>
    <message>
        <source>Duplicate ids</source>
        <translation>重复的 ID</translation>
    </message>
    <message>
        <source>Unknown keys</source>
        <translation>未知的键</translation>
    </message>
    <message>
        <source>Stale bounds</source>
        <translation>过时的包围盒</translation>
    </message>
    <message>
        <source>Rules that do nothing</source>
        <translation>不起作用的规则</translation>
    </message>
    <message>
        <source>Damage to types with no hit points</source>
        <translation>对没有生命值的类型造成伤害</translation>
    </message>
    <message>
        <source>Rules that remove obstacles</source>
        <translation>移除障碍物的规则</translation>
    </message>
    <message>
        <source>Rules that protect obstacles</source>
        <translation>保护障碍物的规则</translation>
    </message>
    <message>
        <source>Shots with no speed</source>
        <translation>没有速度的射击</translation>
    </message>
    <message>
        <source>Spawners that make nothing</source>
        <translation>不生成任何东西的生成器</translation>
    </message>
    <message>
        <source>Spawners on the character</source>
        <translation>与角色重叠的生成器</translation>
    </message>
    <message>
        <source>Objects outside the play area</source>
        <translation>游戏区域之外的对象</translation>
    </message>
    <message>
        <source>The %1 and the %2 came within %3 of each other, in frame %4.</source>
        <translation>%1 与 %2 最近时相距 %3，在第 %4 帧。</translation>
    </message>
    <message>
        <source>The %1 and the %2 came within %3 of each other, between frames %4 and %5.</source>
        <translation>%1 与 %2 最近时相距 %3，在第 %4 帧与第 %5 帧之间。</translation>
    </message>
    <message>
        <source>The %1 and the %2 touched, first in frame %4.</source>
        <translation>%1 与 %2 相切，最早在第 %4 帧。</translation>
    </message>
    <message>
        <source>The %1 and the %2 touched, first between frames %4 and %5.</source>
        <translation>%1 与 %2 相切，最早在第 %4 帧与第 %5 帧之间。</translation>
    </message>
    <message>
        <source>The %1 and the %2 overlapped by up to %3, in frame %4.</source>
        <translation>%1 与 %2 最多重叠 %3，在第 %4 帧。</translation>
    </message>
    <message>
        <source>The %1 and the %2 would have overlapped by up to %3 on a straight way between frames %4 and %5.</source>
        <translation>若在第 %4 帧与第 %5 帧之间沿直线运动，%1 与 %2 最多会重叠 %3。</translation>
    </message>
    <message>
        <source>The file has no frame. A capture has one on each line, such as {&quot;frame&quot;: 0, &quot;objects&quot;: []}.</source>
        <translation>文件中没有帧。捕获的每一行是一帧，例如 {&quot;frame&quot;: 0, &quot;objects&quot;: []}。</translation>
    </message>
    <message>
        <source>The capture is in format %1, and this Carom reads formats up to %2. Open it with a newer Carom.</source>
        <translation>该捕获的格式为 %1，而此版本的 Carom 最高只能读取格式 %2。请用更新的 Carom 打开。</translation>
    </message>
    <message>
        <source>The line ends before its JSON does. Each frame must be whole on one line.</source>
        <translation>这一行在 JSON 结束之前就中断了。每一帧必须完整地写在一行中。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>这一行超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>A capture can hold at most %1 frames.</source>
        <translation>一份捕获最多可容纳 %1 帧。</translation>
    </message>
    <message>
        <source>A capture can hold at most %1 different objects.</source>
        <translation>一份捕获最多可容纳 %1 个不同的对象。</translation>
    </message>
    <message>
        <source>The frames take more than the limit of %1 MiB of memory.</source>
        <translation>这些帧占用的内存超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The %1 overlaps the %2 by %3, and the game logged no contact. It probably skips this pair, or tests a smaller shape or an old position. Test the whole shapes after they move. If they are not meant to collide, list their types under &quot;ignore&quot;.</source>
        <translation>%1 与 %2 重叠了 %3，但游戏没有记录接触。游戏很可能跳过了这一对，或者检测的是较小的形状或旧的位置。请在移动之后检测完整的形状。如果它们本就不该碰撞，请把它们的类型列入 &quot;ignore&quot;。</translation>
    </message>
    <message>
        <source>The game logged a contact between the %1 and the %2, which are %3 apart. Only their bounding boxes overlap. After the boxes, test the shapes themselves.</source>
        <translation>游戏记录了 %1 与 %2 的接触，但它们相距 %3，只有包围盒重叠。请在检测包围盒之后再检测形状本身。</translation>
    </message>
    <message>
        <source>The game logged a contact between the %1 and the %2, which are %3 apart. It probably tests a larger shape, or one in another place. Check the size and the origin of each hitbox.</source>
        <translation>游戏记录了 %1 与 %2 的接触，但它们相距 %3。游戏检测的很可能是更大的形状，或位于别处的形状。请检查每个碰撞框的大小和原点。</translation>
    </message>
    <message>
        <source>The %1 shakes by %2, into the %3 and out again. It is probably moved in one frame and pushed out in another. Push it out in the same frame, and set its speed towards the %3 to 0.</source>
        <translation>%1 以 %2 的幅度抖动，反复进出 %3。它很可能在一帧中移动，到另一帧才被推出。请在同一帧中把它推出，并把它朝向 %3 的速度设为 0。</translation>
    </message>
    <message>
        <source>The %1 shakes by %2 against the %3. It is probably pushed out too far, or bounces without end. Push it out only until they touch, and set a small speed towards the %3 to 0.</source>
        <translation>%1 贴着 %3 以 %2 的幅度抖动。它很可能被推出得太远，或者在不停地反弹。请只推到两者相切为止，并把朝向 %3 的微小速度设为 0。</translation>
    </message>
    <message>
        <source>The %1 shakes by %2. Two corrections probably undo each other, or it steps past its target each time. Limit each step to the distance that is left.</source>
        <translation>%1 以 %2 的幅度抖动。很可能是两次修正相互抵消，或者它每一步都越过了目标。请把每一步限制在剩余的距离之内。</translation>
    </message>
    <message>
        <source>The %1 entered the %2 %3 %4 and was pushed out %5 %6. Resolve X and Y separately.</source>
        <translation>%1 %4进入 %2 %3，却被%6推出了 %5。请分别处理 X 轴和 Y 轴。</translation>
    </message>
    <message>
        <source>The %1 entered the %2 %3 %4 and was pushed out %5 %6, on the far side. Push it out on the side that it came from.</source>
        <translation>%1 %4进入 %2 %3，却被%6推出了 %5，到了另一侧。请从它进入的那一侧把它推出。</translation>
    </message>
    <message>
        <source>The %1 was moving %2 a frame, and then jumped %3 in one. Look for code that sets its position. If the jump is meant, give it &quot;teleport&quot;: true in that frame.</source>
        <translation>%1 原本每帧移动 %2，却在一帧内跳了 %3。请查找设置其位置的代码。如果这次跳变是有意的，请在该帧给它加上 &quot;teleport&quot;: true。</translation>
    </message>
    <message>
        <source>The %1 stood for %2 frames, and then dropped %3 in its first frame off the edge. Gravity probably kept adding to its speed. Set its vertical speed to 0 when it lands.</source>
        <translation>%1 站立了 %2 帧，离开边缘后的第一帧就下落了 %3。重力很可能一直在累加它的速度。请在落地时把它的竖直速度设为 0。</translation>
    </message>
    <message>
        <source>from the side</source>
        <translation>从侧面</translation>
    </message>
    <message>
        <source>from above</source>
        <translation>从上方</translation>
    </message>
    <message>
        <source>from below</source>
        <translation>从下方</translation>
    </message>
    <message>
        <source>upward</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>downward</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>The %1 went %2 deep into the %3, and stayed there. After each move, push it out by the depth of the overlap. If the %3 is not solid, give it &quot;sensor&quot;: true.</source>
        <translation>%1 陷入 %3 深达 %2，并停留在那里。请在每次移动之后按重叠深度把它推出。如果 %3 不是实体，请给它加上 &quot;sensor&quot;: true。</translation>
    </message>
    <message>
        <source>The %1 appeared %2 deep in the %3, and nothing pushed it out. Put it where there is room, or push it out by the depth of the overlap. If it is not solid, give it &quot;sensor&quot;: true.</source>
        <translation>%1 出现时就陷在 %3 中 %2，而且没有被推出。请把它放在有空间的地方，或按重叠深度把它推出。如果它不是实体，请给它加上 &quot;sensor&quot;: true。</translation>
    </message>
    <message>
        <source>The %1 stood on the %3, and then sank %2 into it. Gravity probably kept adding to its speed. When it lands, set its vertical speed to 0 and push it all the way out.</source>
        <translation>%1 原本站在 %3 上，随后陷入了 %2。重力很可能一直在累加它的速度。请在落地时把它的竖直速度设为 0，并把它完全推出。</translation>
    </message>
    <message>
        <source>The %1 rode on the %3, and then sank %2 into it. Move what carries it first, add that move to the rider, and then push the rider out.</source>
        <translation>%1 原本搭乘在 %3 上，随后陷入了 %2。请先移动载着它的对象，把这段位移加给搭乘者，再把搭乘者推出。</translation>
    </message>
    <message>
        <source>The %1 overlapped the %2 by %3, and came out on the far side. Nothing stopped it, or it was pushed out the nearer way. Push it out on the side that it came from, or sweep it.</source>
        <translation>%1 与 %2 重叠了 %3，并从另一侧穿出。它没有被挡住，或者被推向了较近的一侧。请从它进入的那一侧把它推出，或对它做扫掠。</translation>
    </message>
    <message>
        <source>The %1 moved %2 in a frame; it and the %3 are %4 thick together. Sweep it, or use %5 substeps.</source>
        <translation>%1 在一帧内移动了 %2，而它与 %3 的厚度合计只有 %4。请对它做扫掠，或使用 %5 个子步。</translation>
    </message>
    <message>
        <source>The %1 moved %2 in a frame, and cut through the edge of the %3 for %4 of the way. Sweep it, or use %5 substeps.</source>
        <translation>%1 在一帧内移动了 %2，其中有 %4 切过了 %3 的边缘。请对它做扫掠，或使用 %5 个子步。</translation>
    </message>
    <message>
        <source>The %1 and the %2 closed by %3 in a frame, and would have overlapped for only %4 of that. Sweep one against the other, or use %5 substeps. If they are not meant to collide, list their types under &quot;ignore&quot;.</source>
        <translation>%1 与 %2 在一帧内相对移动了 %3，其中只有 %4 会发生重叠。请对两者做相对扫掠，或使用 %5 个子步。如果它们本就不该碰撞，请把它们的类型列入 &quot;ignore&quot;。</translation>
    </message>
    <message>
        <source>The %1 stood for %2 frames, and then fell %3 in one, through the %4. Gravity probably kept adding to its speed. Set its vertical speed to 0 when it lands.</source>
        <translation>%1 站立了 %2 帧，随后在一帧内下落 %3，穿透了 %4。重力很可能一直在累加它的速度。请在落地时把它的竖直速度设为 0。</translation>
    </message>
    <message>
        <source>An object needs a &quot;rect&quot;, a &quot;circle&quot; or a &quot;polygon&quot;.</source>
        <translation>对象需要有 &quot;rect&quot;、&quot;circle&quot; 或 &quot;polygon&quot;。</translation>
    </message>
    <message>
        <source>The frame has two objects with the id %1.</source>
        <translation>这一帧中有两个对象的 ID 都是 %1。</translation>
    </message>
    <message>
        <source>Expected [x, y, width, height], but found %1.</source>
        <translation>应为 [x, y, 宽, 高]，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected [x, y, radius], but found %1.</source>
        <translation>应为 [x, y, 半径]，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected [x, y], but found %1.</source>
        <translation>应为 [x, y]，实际为 %1。</translation>
    </message>
    <message>
        <source>Expected a list of two, but found %1.</source>
        <translation>应为含两项的列表，实际为 %1。</translation>
    </message>
    <message>
        <source>A size or a radius cannot be negative.</source>
        <translation>大小或半径不能为负。</translation>
    </message>
    <message>
        <source>An id or a type can be at most %1 bytes long.</source>
        <translation>ID 或类型最长为 %1 字节。</translation>
    </message>
    <message>
        <source>%1 is marked as a ladder, but it is solid. Only a sensor can be climbed.</source>
        <translation>%1 被标记为梯子，但它是实体。只有传感器才能攀爬。</translation>
    </message>
    <message>
        <source>Make it climbable</source>
        <translation>改为可攀爬</translation>
    </message>
    <message>
        <source>Keep it solid</source>
        <translation>保持为实体</translation>
    </message>
    <message>
        <source>%2 is one-way, and %1 drops through it after down and jump.</source>
        <translation>%2 是单向的，%1 在按下“下”和跳跃后从中穿过落下。</translation>
    </message>
    <message>
        <source>%2 is one-way, and %1 climbs through it on a ladder.</source>
        <translation>%2 是单向的，%1 沿梯子从中穿过。</translation>
    </message>
    <message>
        <source>%2 is a ladder, and %1 is climbing it.</source>
        <translation>%2 是梯子，%1 正在攀爬它。</translation>
    </message>
    <message>
        <source>%1 steps %3 up onto %2, within its step height of %4</source>
        <translation>%1 向上迈 %3 踏上 %2，未超过其台阶高度 %4</translation>
    </message>
    <message>
        <source>%1 steps %3 down onto %2, within its step height of %4</source>
        <translation>%1 向下迈 %3 踏上 %2，未超过其台阶高度 %4</translation>
    </message>
    <message>
        <source>%1 cannot step onto %2: it is %3 high, and the step height is %4</source>
        <translation>%1 无法踏上 %2：它高 %3，而台阶高度为 %4</translation>
    </message>
    <message>
        <source>%1 cannot step onto %2: there is no room to stand on it</source>
        <translation>%1 无法踏上 %2：上面没有站立的空间</translation>
    </message>
    <message>
        <source>%1 holds %2, moves up it at %3, and feels no gravity</source>
        <translation>%1 抓住 %2，以 %3 向上移动，不受重力影响</translation>
    </message>
    <message>
        <source>%1 holds %2, moves down it at %3, and feels no gravity</source>
        <translation>%1 抓住 %2，以 %3 向下移动，不受重力影响</translation>
    </message>
    <message>
        <source>%1 jumps off %2</source>
        <translation>%1 从 %2 跳离</translation>
    </message>
    <message>
        <source>%1 drops: down and jump on a one-way platform</source>
        <translation>%1 落下：在单向平台上按了“下”和跳跃</translation>
    </message>
    <message>
        <source>%1 jumps on an earlier press, which its jump buffer kept</source>
        <translation>%1 因跳跃缓冲保留的先前按键而起跳</translation>
    </message>
    <message>
        <source>%1 let go of jump, which cut its rise from %2 to %3</source>
        <translation>%1 松开了跳跃，上升速度从 %2 降到 %3</translation>
    </message>
    <message>
        <source>restitution %1, from %2: the larger, as %3 has %4</source>
        <translation>弹性 %1，来自 %2：取较大者，%3 为 %4</translation>
    </message>
    <message>
        <source>restitution %1, from both %2 and %3</source>
        <translation>弹性 %1，%2 和 %3 相同</translation>
    </message>
    <message>
        <source>restitution 0, not the %1 of %2: the contact settles</source>
        <translation>弹性 0，而非 %2 的 %1：接触趋于静止</translation>
    </message>
    <message>
        <source>restitution 0, not the %1 of %2: nothing bounces in a pile</source>
        <translation>弹性 0，而非 %2 的 %1：堆中不发生反弹</translation>
    </message>
    <message>
        <source>friction %1, from %2: the smaller, as %3 has %4</source>
        <translation>摩擦 %1，来自 %2：取较小者，%3 为 %4</translation>
    </message>
    <message>
        <source>friction %1, from both %2 and %3</source>
        <translation>摩擦 %1，%2 和 %3 相同</translation>
    </message>
    <message>
        <source>friction 0, not the %1 of %2: a character grips only what rests on it</source>
        <translation>摩擦 0，而非 %2 的 %1：角色只对压在它上面的刚体有摩擦</translation>
    </message>
    <message>
        <source>restitution 0 and no slip, from the response of %1: stop</source>
        <translation>弹性 0 且不滑动，来自 %1 的碰撞响应：停止</translation>
    </message>
    <message>
        <source>restitution 0 and friction 0, from the response of %1: slide</source>
        <translation>弹性 0，摩擦 0，来自 %1 的碰撞响应：滑动</translation>
    </message>
    <message>
        <source>no restitution or friction: a character follows its controller</source>
        <translation>不使用弹性和摩擦：角色按其控制器移动</translation>
    </message>
    <message>
        <source>no restitution or friction is used</source>
        <translation>未使用弹性和摩擦</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>A platformer climbs it with up and down.</source>
        <translation>平台跳跃角色可用上、下键攀爬它。</translation>
    </message>
    <message>
        <source>Jump cut</source>
        <translation>跳跃截断</translation>
    </message>
    <message>
        <source>The share of upward speed that is kept when jump is let go. With 1, a tap jumps as high as a long press.</source>
        <translation>松开跳跃时保留的上升速度比例。为 1 时，轻按与长按跳得一样高。</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>台阶高度</translation>
    </message>
    <message>
        <source>The highest step that it walks up or down without a jump or a fall.</source>
        <translation>无需跳跃或下落即可走上、走下的最高台阶。</translation>
    </message>
    <message>
        <source>Drop through</source>
        <translation>向下穿过</translation>
    </message>
    <message>
        <source>Down and jump falls through a one-way platform.</source>
        <translation>按“下”和跳跃可穿过单向平台落下。</translation>
    </message>
    <message>
        <source>Climb speed</source>
        <translation>攀爬速度</translation>
    </message>
    <message>
        <source>How fast it moves on a ladder; 0 takes its speed.</source>
        <translation>在梯子上移动的速度；为 0 时使用其移动速度。</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>跳跃缓冲</translation>
    </message>
    <message>
        <source>How long before landing a jump may be pressed and still fire.</source>
        <translation>落地前多久按下跳跃仍然有效。</translation>
    </message>
    <message>
        <source>A jump needs at least two frames to reach its apex.</source>
        <translation>跳跃至少需要两帧才能到达顶点。</translation>
    </message>
    <message>
        <source>That jump would need a jump speed of %1 and a gravity scale of %2, which is out of range.</source>
        <translation>这样的跳跃需要跳跃速度 %1 和重力缩放 %2，超出了范围。</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳跃高度</translation>
    </message>
    <message>
        <source>How high a full jump rises. Typing it sets the jump speed and the gravity scale.</source>
        <translation>完整跳跃上升的高度。输入后会设置跳跃速度和重力缩放。</translation>
    </message>
    <message>
        <source>Time to apex</source>
        <translation>到顶点时间</translation>
    </message>
    <message>
        <source>How long a full jump rises. Typing it sets the jump speed and the gravity scale.</source>
        <translation>完整跳跃上升的时长。输入后会设置跳跃速度和重力缩放。</translation>
    </message>
    <message>
        <source>Tunnelling</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>Embedded</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>瞬移</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Missed contact</source>
        <translation>漏报接触</translation>
    </message>
    <message>
        <source>False contact</source>
        <translation>误报接触</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 apart in this frame.</source>
        <translation>在此帧中，%1 与 %2 相距 %3。</translation>
    </message>
    <message>
        <source>%1 touches %2 in this frame.</source>
        <translation>在此帧中，%1 接触 %2。</translation>
    </message>
    <message>
        <source>%1 is %3 deep in %2 in this frame.</source>
        <translation>在此帧中，%1 陷入 %2 达 %3。</translation>
    </message>
    <message>
        <source>%1 is not in this frame.</source>
        <translation>此帧中没有 %1。</translation>
    </message>
    <message>
        <source>%1 touches nothing in this frame. Ctrl+click another object to ask how near the two came.</source>
        <translation>在此帧中，%1 没有接触任何对象。按住 Ctrl 单击另一个对象可查看两者最近时的距离。</translation>
    </message>
    <message>
        <source>The game logged this contact.</source>
        <translation>游戏记录了这次接触。</translation>
    </message>
    <message>
        <source>The game did not log this contact.</source>
        <translation>游戏没有记录这次接触。</translation>
    </message>
    <message>
        <source>%1 and %2 are never in one frame.</source>
        <translation>%1 与 %2 从未出现在同一帧中。</translation>
    </message>
    <message>
        <source>An exact sweep leaves %1 at the dashed outline, %2 from where the game put it.</source>
        <translation>精确扫掠会让 %1 停在虚线轮廓处，与游戏给出的位置相距 %2。</translation>
    </message>
    <message>
        <source>corner  %1</source>
        <translation>角点  %1</translation>
    </message>
    <message>
        <source>size    %1</source>
        <translation>尺寸  %1</translation>
    </message>
    <message>
        <source>centre  %1</source>
        <translation>中心  %1</translation>
    </message>
    <message>
        <source>radius  %1</source>
        <translation>半径  %1</translation>
    </message>
    <message>
        <source>moved   %1</source>
        <translation>位移  %1</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>a finding about %1</source>
        <translation>有关 %1 的发现</translation>
    </message>
    <message>
        <source>A capture cannot be edited. Make a map from this frame to try a change.</source>
        <translation>捕获不能编辑。要尝试修改，请用此帧生成地图。</translation>
    </message>
    <message>
        <source>The file holds no frame of a capture.</source>
        <translation>文件中没有捕获的帧。</translation>
    </message>
    <message>
        <source>Ledge on top</source>
        <translation>顶端加平台</translation>
    </message>
    <message>
        <source>Adds a one-way platform to stand on, unless the ladder ends at a platform or a solid.</source>
        <translation>添加一个可站立的单向平台；如果梯子顶端已有平台或实体，则不添加。</translation>
    </message>
    <message>
        <source>Carom&apos;s own data in &quot;%1&quot; cannot be read. Delete that in Tiled to import the file without it. %2</source>
        <translation>无法读取“%1”中 Carom 自己的数据。在 Tiled 中将其删除，即可在没有它的情况下导入此文件。%2</translation>
    </message>
    <message>
        <source>The layer &quot;carom&quot; is gone, so the map was made from the file&apos;s objects and properties. Walls and masks are now compounds, and there are no prefabs, groups or colours.</source>
        <translation>图层“carom”已不存在，因此地图是根据文件中的对象和属性生成的。墙和遮罩现在是复合对象，且没有预制体、分组和颜色。</translation>
    </message>
    <message>
        <source>Confirm the guess</source>
        <translation>确认猜测</translation>
    </message>
    <message>
        <source>This file is from LDtk %1, and Carom reads 0.5 or later. Open it in a newer LDtk, and save it again.</source>
        <translation>此文件来自 LDtk %1，而 Carom 只能读取 0.5 及更高版本。请用较新的 LDtk 打开并重新保存。</translation>
    </message>
    <message>
        <source>This file is Carom&apos;s own export, so it takes no scale, level, view or names. Delete its layer &quot;carom&quot; in Tiled to import it as any other level.</source>
        <translation>此文件是 Carom 自己导出的，因此不接受比例、关卡、视角或名称。若要把它当作普通关卡导入，请在 Tiled 中删除图层“carom”。</translation>
    </message>
    <message>
        <source>This file is in metres and all of it is solid, so it takes no scale, level, view or names.</source>
        <translation>此文件以米为单位，且全部是实体，因此不接受比例、关卡、视角或名称。</translation>
    </message>
    <message>
        <source>The file %1 cannot be read, so classes lack their default properties. %2</source>
        <translation>无法读取文件 %1，因此各个类缺少默认属性。%2</translation>
    </message>
    <message>
        <source>One-way: %1.</source>
        <translation>单向：%1。</translation>
    </message>
    <message>
        <source>Ladders: %1.</source>
        <translation>梯子：%1。</translation>
    </message>
    <message>
        <source>Markers: %1.</source>
        <translation>标记：%1。</translation>
    </message>
    <message>
        <source>Loose bodies, which are not exported: %1.</source>
        <translation>可移动的刚体（不会被导出）：%1。</translation>
    </message>
    <message>
        <source>Points were left out, as at the map&apos;s first import. Choose a view, or import afresh, to make markers of: %1.</source>
        <translation>与地图首次导入时一样，点未被导入。选择视角或全新导入，可将以下内容变为标记：%1。</translation>
    </message>
    <message>
        <source>Left out, since texts and flat shapes have no area: %1.</source>
        <translation>文本和扁平的形状没有面积，因此未导入：%1。</translation>
    </message>
    <message>
        <source>These collision layers use several tiles, which the game may treat differently. Each can be chosen by its number: %1.</source>
        <translation>以下碰撞图层使用了多种图块，游戏可能会区别对待它们。每种图块都可按编号选择：%1。</translation>
    </message>
    <message>
        <source>The character is %1, and its speed is %2.</source>
        <translation>角色的大小为 %1，速度为 %2。</translation>
    </message>
    <message>
        <source>The character is %1, its speed is %2, and it jumps %3.</source>
        <translation>角色的大小为 %1，速度为 %2，跳跃高度为 %3。</translation>
    </message>
    <message>
        <source>The hero is %1 wide, and was made narrower so that it can follow the level&apos;s ladders.</source>
        <translation>主角宽 %1，已被收窄，以便通过关卡中的梯子。</translation>
    </message>
    <message>
        <source>In Unity the terrain spans (0, 0) to %1. The server centres its cells on their coordinates and rounds towards zero, so for it the terrain spans %2 to %3.</source>
        <translation>在 Unity 中，地形的范围是 (0, 0) 到 %1。服务器以坐标为格子中心并向零取整，因此对它而言地形的范围是 %2 到 %3。</translation>
    </message>
    <message>
        <source>Kept as the map remembers them, though a new import would differ in what is solid: %1.</source>
        <translation>以下内容保持地图记住的设置，但全新导入时它们是否为实体会有所不同：%1。</translation>
    </message>
    <message>
        <source>The level does not say what collides, so it is only a guess that these are solid: %1.</source>
        <translation>关卡没有说明什么会发生碰撞，因此以下内容是实体只是猜测：%1。</translation>
    </message>
    <message>
        <source>The level does not say what collides, so it is only a guess that nothing is solid.</source>
        <translation>关卡没有说明什么会发生碰撞，因此“没有实体”只是猜测。</translation>
    </message>
    <message>
        <source>The level uses more than the limit of %1 images.</source>
        <translation>关卡使用的图片超过了 %1 张的上限。</translation>
    </message>
    <message>
        <source>The level has more than the limit of %1 layers with pictures.</source>
        <translation>关卡中含图片的图层超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>This Aseprite file is damaged or cut off.</source>
        <translation>此 Aseprite 文件已损坏或被截断。</translation>
    </message>
    <message>
        <source>The layers of this Aseprite file have more than the limit of %1 pixels.</source>
        <translation>此 Aseprite 文件的图层超过了 %1 像素的上限。</translation>
    </message>
    <message>
        <source>This Aseprite file has a tilemap layer, which Carom cannot draw. Export it as a PNG.</source>
        <translation>此 Aseprite 文件含有 Carom 无法绘制的图块地图图层。请将它导出为 PNG。</translation>
    </message>
    <message>
        <source>Scenery, since they are only pictures: %1.</source>
        <translation>以下只是图片，因此作为布景：%1。</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels, and an image of a level&apos;s art can have at most %3 in all.</source>
        <translation>图片为 %1 × %2 像素，而关卡美术的单张图片最多只能有 %3 像素。</translation>
    </message>
    <message>
        <source>With this image, the level&apos;s art would pass the limit of %1 pixels to read or %2 MiB to keep.</source>
        <translation>加上这张图片，关卡美术将超过读取 %1 像素或占用 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The collider of %1 is missing from the map: %2. Trace it by drawing over the marker, or dismiss this.</source>
        <translation>地图中缺少 %1 的碰撞体：%2。请在标记上绘制以描出它，或忽略此警告。</translation>
    </message>
    <message>
        <source>The shape of %1 may differ from Unity&apos;s: %2. Correct it if need be, and dismiss this.</source>
        <translation>%1 的形状可能与 Unity 中的不同：%2。如有必要请修正，然后忽略此警告。</translation>
    </message>
    <message>
        <source>its shape is in a model file</source>
        <translation>它的形状在模型文件中</translation>
    </message>
    <message>
        <source>its mesh is not in the project as text, or is made by a script</source>
        <translation>它的网格没有以文本形式存在于项目中，或由脚本生成</translation>
    </message>
    <message>
        <source>it is a terrain</source>
        <translation>它是地形</translation>
    </message>
    <message>
        <source>its prefab or model is not in the project, or is not text</source>
        <translation>它的预制体或模型不在项目中，或不是文本</translation>
    </message>
    <message>
        <source>its place depends on an object that cannot be read</source>
        <translation>它的位置取决于一个无法读取的对象</translation>
    </message>
    <message>
        <source>the file has lost one of its components</source>
        <translation>文件丢失了它的一个组件</translation>
    </message>
    <message>
        <source>the scene mixes 2D and 3D colliders, and it is of the rarer kind</source>
        <translation>场景混用了 2D 和 3D 碰撞体，而它属于较少的一种</translation>
    </message>
    <message>
        <source>its place or its size is out of range</source>
        <translation>它的位置或大小超出范围</translation>
    </message>
    <message>
        <source>Carom does not read its kind of shape</source>
        <translation>Carom 不读取这种形状</translation>
    </message>
    <message>
        <source>its mesh may not be convex, and this is its convex outline</source>
        <translation>它的网格可能不是凸的，这里是它的凸轮廓</translation>
    </message>
    <message>
        <source>its tiles have shapes of their own, and these are their whole cells</source>
        <translation>它的图块有自己的形状，这里是它们的整个格子</translation>
    </message>
    <message>
        <source>its scale is in a model or a missing prefab, and was taken to be 1</source>
        <translation>它的缩放在模型或缺失的预制体中，已按 1 处理</translation>
    </message>
    <message>
        <source>it is one-way in a direction other than up, and was made solid</source>
        <translation>它的单向方向不是向上，已设为实体</translation>
    </message>
    <message>
        <source>Colliders left out, since they are inactive, disabled or only for the editor: %1.</source>
        <translation>因未激活、已禁用或仅用于编辑器而略去的碰撞体：%1。</translation>
    </message>
    <message>
        <source>Colliders whose shapes cannot be read, each left as a marker (%2): %1.</source>
        <translation>无法读取形状的碰撞体，各留下一个标记（%2）：%1。</translation>
    </message>
    <message>
        <source>Colliders whose shapes may differ from Unity&apos;s: %1.</source>
        <translation>形状可能与 Unity 中不同的碰撞体：%1。</translation>
    </message>
    <message>
        <source>This Unity file is binary. In Unity, set Edit &gt; Project Settings &gt; Editor &gt; Asset Serialization to Force Text, and save the scene again.</source>
        <translation>此 Unity 文件是二进制的。请在 Unity 中将 Edit &gt; Project Settings &gt; Editor &gt; Asset Serialization 设为 Force Text，然后重新保存场景。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Expected the start of an object, such as &quot;--- !u!1 &amp;100&quot;.</source>
        <translation>应为对象的开头，例如“--- !u!1 &amp;100”。</translation>
    </message>
    <message>
        <source>The file holds a merge conflict. Settle it first.</source>
        <translation>文件中有合并冲突。请先解决它。</translation>
    </message>
    <message>
        <source>A Unity scene is in metres, so it takes no scale.</source>
        <translation>Unity 场景以米为单位，因此不接受比例。</translation>
    </message>
    <message>
        <source>This Unity file holds no game objects. Choose a scene or a prefab.</source>
        <translation>此 Unity 文件中没有游戏对象。请选择场景或预制体。</translation>
    </message>
    <message>
        <source>The YAML is nested deeper than the limit of %1 levels.</source>
        <translation>YAML 的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>One YAML mapping has more than the limit of %1 keys.</source>
        <translation>一个 YAML 映射的键超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The scene and its prefabs hold more than the limit of %1 YAML values.</source>
        <translation>场景及其预制体中的 YAML 值超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The project has more than the limit of %1 files.</source>
        <translation>项目中的文件超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The prefab %1 contains itself.</source>
        <translation>预制体 %1 包含它自身。</translation>
    </message>
    <message>
        <source>Prefabs are nested deeper than the limit of %1 levels.</source>
        <translation>预制体的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>An object is its own parent, or lies deeper than the limit of %1 levels.</source>
        <translation>某个对象是它自己的父对象，或其深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>With its prefabs expanded, the scene would pass the limit of %1 objects and components.</source>
        <translation>展开预制体后，场景将超过 %1 个对象和组件的上限。</translation>
    </message>
    <message>
        <source>The scene&apos;s mesh colliders pass the limit of %1 vertices.</source>
        <translation>场景的网格碰撞体超过了 %1 个顶点的上限。</translation>
    </message>
    <message>
        <source>The scene&apos;s 2D colliders pass the limit of %1 tiles and points.</source>
        <translation>场景的 2D 碰撞体超过了 %1 个图块和点的上限。</translation>
    </message>
    <message>
        <source>This is only a Git LFS pointer. Fetch the file itself with &quot;git lfs pull&quot;.</source>
        <translation>这只是一个 Git LFS 指针。请用“git lfs pull”获取文件本身。</translation>
    </message>
    <message>
        <source>Unity&apos;s collision matrix lets the player pass through these layers, which hold walls: %1. Make them sensors to keep them off the server.</source>
        <translation>Unity 的碰撞矩阵允许玩家穿过这些含有墙的图层：%1。把它们设为传感器，就不会导出到服务器。</translation>
    </message>
    <message>
        <source>%1 rests against %2, and has been asleep since frame %3.</source>
        <translation>%1 紧靠着 %2，自第 %3 帧起处于休眠状态。</translation>
    </message>
    <message>
        <source>%1 has been asleep since frame %3, so it was not tested against %2. They lie %4 apart.</source>
        <translation>%1 自第 %3 帧起处于休眠状态，因此没有与 %2 做检测。两者相距 %4。</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>%1 has been asleep since frame %2, so steps pass it by</source>
        <translation>%1 自第 %2 帧起休眠，每一步都会跳过它</translation>
    </message>
    <message>
        <source>%1 had been asleep since frame %2, and woke in this frame</source>
        <translation>%1 自第 %2 帧起休眠，在本帧被唤醒</translation>
    </message>
    <message>
        <source>That is one of its exported boxes, from %1 to %2.</source>
        <translation>这是它导出的包围盒之一，从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Another program has changed %1. Save over its changes?</source>
        <translation>其他程序修改了 %1。要保存并覆盖它的修改吗？</translation>
    </message>
    <message>
        <source>Leave a way</source>
        <translation>留出通道</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Nothing in this level is called &quot;%1&quot;. It has: %2.</source>
        <translation>此关卡中没有名为“%1”的内容。它有：%2。</translation>
    </message>
    <message>
        <source>Ladders that are solid</source>
        <translation>实心的梯子</translation>
    </message>
    <message>
        <source>Colliders that could not be read</source>
        <translation>无法读取的碰撞体</translation>
    </message>
    <message>
        <source>Colliders that were read only roughly</source>
        <translation>只能粗略读取的碰撞体</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>保留我方</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translation>保留对方</translation>
    </message>
    <message>
        <source>%1 was added at %2.</source>
        <translation>在 %2 添加了 %1。</translation>
    </message>
    <message>
        <source>%1 was removed from %2.</source>
        <translation>从 %2 删除了 %1。</translation>
    </message>
    <message>
        <source>%1 was added.</source>
        <translation>添加了%1。</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>删除了%1。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot;</source>
        <translation>分组“%1”</translation>
    </message>
    <message>
        <source>moved %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>moved %1 and %2</source>
        <translation>%1，并%2</translation>
    </message>
    <message>
        <source>%1 east</source>
        <translation>向东移动了 %1</translation>
    </message>
    <message>
        <source>%1 west</source>
        <translation>向西移动了 %1</translation>
    </message>
    <message>
        <source>%1 north</source>
        <translation>向北移动了 %1</translation>
    </message>
    <message>
        <source>%1 south</source>
        <translation>向南移动了 %1</translation>
    </message>
    <message>
        <source>changed its %1</source>
        <translation>%1有改动</translation>
    </message>
    <message>
        <source>changed its %1 from %2 to %3</source>
        <translation>%1有改动（%2 → %3）</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>is now hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>is now shown</source>
        <translation>已显示</translation>
    </message>
    <message>
        <source>is now locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>is now unlocked</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>is now selected as one</source>
        <translation>改为整体选中</translation>
    </message>
    <message>
        <source>is no longer selected as one</source>
        <translation>不再整体选中</translation>
    </message>
    <message>
        <source>a terrain of %1 was added.</source>
        <translation>添加了地形（%1）。</translation>
    </message>
    <message>
        <source>the terrain of %1 was removed.</source>
        <translation>删除了地形（%1）。</translation>
    </message>
    <message>
        <source>the terrain changed from %1 to %2.</source>
        <translation>地形从 %1 改为 %2。</translation>
    </message>
    <message>
        <source>the lengths of the terrain&apos;s rows changed.</source>
        <translation>地形各行的长度有改动。</translation>
    </message>
    <message>
        <source>cell (%1, %2) blocked.</source>
        <translation>格子 (%1, %2) 变为阻挡。</translation>
    </message>
    <message>
        <source>cell (%1, %2) freed.</source>
        <translation>格子 (%1, %2) 变为可通行。</translation>
    </message>
    <message>
        <source>cell (%1, %2) changed from %3 to %4.</source>
        <translation>格子 (%1, %2) 从 %3 改为 %4。</translation>
    </message>
    <message>
        <source>%1 cells blocked.</source>
        <translation>%1 个格子变为阻挡。</translation>
    </message>
    <message>
        <source>%1 cells freed.</source>
        <translation>%1 个格子变为可通行。</translation>
    </message>
    <message>
        <source>%1 free cells changed their value.</source>
        <translation>%1 个可通行格子的值有改动。</translation>
    </message>
    <message>
        <source>a conflict was added: %1</source>
        <translation>新增了一处冲突：%1</translation>
    </message>
    <message>
        <source>a conflict was settled: %1</source>
        <translation>解决了一处冲突：%1</translation>
    </message>
    <message>
        <source>Both sides of a merge changed %1: %2.</source>
        <translation>%1：合并的双方都做了修改，%2。</translation>
    </message>
    <message>
        <source>In a merge, our side deleted %1 and their side changed it.</source>
        <translation>%1：合并时被我方删除，却被对方修改。</translation>
    </message>
    <message>
        <source>In a merge, our side changed %1 and their side deleted it.</source>
        <translation>%1：合并时被我方修改，却被对方删除。</translation>
    </message>
    <message>
        <source>its %1 is %2 in ours and %3 in theirs</source>
        <translation>%1不同（我方：%2，对方：%3）</translation>
    </message>
    <message>
        <source>its %1 differs</source>
        <translation>%1不同</translation>
    </message>
    <message>
        <source>it has %1 in ours and %2 in theirs</source>
        <translation>我方是 %1，对方是 %2</translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3 in ours and %4 in theirs</source>
        <translation>格子 (%1, %2) 在我方是 %3，在对方是 %4</translation>
    </message>
    <message>
        <source>%1 cells differ</source>
        <translation>%1 个格子不同</translation>
    </message>
    <message>
        <source>Both sides made groups of the same name, so theirs are renamed: %1.</source>
        <translation>双方创建了同名的分组，因此对方的已重命名：%1。</translation>
    </message>
    <message>
        <source>Both sides made prefabs of the same name, so theirs are renamed: %1.</source>
        <translation>双方创建了同名的预制体，因此对方的已重命名：%1。</translation>
    </message>
    <message>
        <source>One side deleted prefabs that the other placed, so the new instances are plain objects: %1.</source>
        <translation>一方删除了另一方放置的预制体，因此新实例成了普通对象：%1。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>every layer</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>obstacle</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>标记点</translation>
    </message>
    <message>
        <source>role</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>link to a prefab</source>
        <translation>预制体关联</translation>
    </message>
    <message>
        <source>pixel scale</source>
        <translation>像素比例</translation>
    </message>
    <message>
        <source>last export</source>
        <translation>上次导出</translation>
    </message>
    <message>
        <source>import record</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>property %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>dismissal of %1</source>
        <translation>对 %1 的忽略</translation>
    </message>
    <message>
        <source>the rule for &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>“%1”与“%2”的规则</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot;</source>
        <translation>预制体“%1”</translation>
    </message>
    <message>
        <source>%1 × %2 cells of %3</source>
        <translation>%1 × %2 格，每格 %3</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>部件 %1</translation>
    </message>
    <message>
        <source>%2 of part %1</source>
        <translation>部件 %1 的%2</translation>
    </message>
    <message>
        <source>list of rules</source>
        <translation>规则列表</translation>
    </message>
    <message>
        <source>number of openings</source>
        <translation>开口数量</translation>
    </message>
    <message>
        <source>present</source>
        <translation>有</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A conflict about an object, a rule or a prefab needs one in &quot;ours&quot; or &quot;theirs&quot;, and at most one in each.</source>
        <translation>关于对象、规则或预制体的冲突，必须在“ours”或“theirs”中给出它，且每方最多一个。</translation>
    </message>
    <message>
        <source>The file holds git&apos;s conflict markers, from a merge by lines. For a map, make &quot;carom-cli merge&quot; git&apos;s merge driver, and merge the file again with &quot;git checkout --merge FILE&quot;. Or keep one side with &quot;git checkout --ours FILE&quot; or &quot;--theirs&quot;.</source>
        <translation>文件中有 git 按行合并时留下的冲突标记。如果这是地图，请把“carom-cli merge”设为 git 的合并驱动，再用“git checkout --merge 文件名”重新合并。也可以用“git checkout --ours 文件名”或“--theirs”只保留一方。</translation>
    </message>
    <message>
        <source>Merge conflicts</source>
        <translation>合并冲突</translation>
    </message>
    <message>
        <source>Both sides used the same ids, so theirs are renumbered: %1.</source>
        <translation>双方使用了相同的 ID，因此对方的对象换了新 ID：%1。</translation>
    </message>
    <message>
        <source>Imported objects keep the ids that their source gave them, so ours are renumbered: %1.</source>
        <translation>导入的对象保留源文件给出的 ID，因此我方的对象换了新 ID：%1。</translation>
    </message>
    <message>
        <source>If these properties hold ids, change them, since their objects were renumbered: %1.</source>
        <translation>如果这些属性存的是 ID，请修改它们，因为对应的对象换了新 ID：%1。</translation>
    </message>
    <message>
        <source>This is a game&apos;s capture, and not a map. Open it in the editor, or run carom-cli diagnose on it.</source>
        <translation>这是游戏的捕获文件，不是地图。请在编辑器中打开它，或对它运行 carom-cli diagnose。</translation>
    </message>
    <message>
        <source>no layer</source>
        <translation>无任何层</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 more layers</source>
        <translation>另外 %1 个层</translation>
    </message>
    <message>
        <source>had %1 switched on</source>
        <translation>已开启“%1”</translation>
    </message>
    <message>
        <source>had %1 switched off</source>
        <translation>已关闭“%1”</translation>
    </message>
    <message>
        <source>now collides with %2 instead of %1</source>
        <translation>可碰撞的层有改动（%1 → %2）</translation>
    </message>
    <message>
        <source>had the warning %1 dismissed</source>
        <translation>已忽略警告 %1</translation>
    </message>
    <message>
        <source>had the warning %1 restored</source>
        <translation>已恢复警告 %1</translation>
    </message>
    <message>
        <source>bottom height</source>
        <translation>底部高度</translation>
    </message>
    <message>
        <source>top height</source>
        <translation>顶部高度</translation>
    </message>
    <message>
        <source>collision mask</source>
        <translation>可碰撞的层</translation>
    </message>
    <message>
        <source>number at the start</source>
        <translation>初始数量</translation>
    </message>
    <message>
        <source>smallest scale</source>
        <translation>最小缩放</translation>
    </message>
    <message>
        <source>largest scale</source>
        <translation>最大缩放</translation>
    </message>
    <message>
        <source>lowest speed</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>highest speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>type A</source>
        <translation>类型 A</translation>
    </message>
    <message>
        <source>type B</source>
        <translation>类型 B</translation>
    </message>
    <message>
        <source>choice of what to remove</source>
        <translation>移除对象</translation>
    </message>
    <message>
        <source>number of safe frames</source>
        <translation>无敌帧数</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>游戏结果</translation>
    </message>
    <message>
        <source>lost its part %1</source>
        <translation>移除了部件 %1</translation>
    </message>
    <message>
        <source>gained the part %1</source>
        <translation>新增了部件 %1</translation>
    </message>
    <message>
        <source>In a merge, an edit may be meant for %1 or for another object that once had the same id: %2.</source>
        <translation>%1：合并时的一处修改可能针对它，也可能针对曾用同一 ID 的另一个对象：%2。</translation>
    </message>
    <message>
        <source>it is deleted in ours</source>
        <translation>我方已将其删除</translation>
    </message>
    <message>
        <source>it is deleted in theirs</source>
        <translation>对方已将其删除</translation>
    </message>
</context>
</TS>
